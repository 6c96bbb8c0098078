#include "core/spatial/GeometryFile.h"

#include "core/base/CsvReader.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <span>

namespace micmend {
namespace {

using GeometryRows = std::span<const CsvRow>;

/// Column indices; −1 if absent.
struct GeometryColumns {
    std::array<qsizetype, 3> axes{-1, -1, -1};
    Eigen::Vector3d metersPerUnit = Eigen::Vector3d::Ones();
    qsizetype channel = -1;

    [[nodiscard]] qsizetype countAxes() const { return 3 - std::ranges::count(axes, -1); }
};

/// Returns the 0-based index that each row's `column` gives, as in "2" or "Mic 2". Returns an empty list
/// unless each number from 0 or from 1 occurs once.
std::vector<qsizetype> parseRowNumbers(GeometryRows rows, qsizetype column)
{
    static const QRegularExpression pattern(R"(^(?:\p{L}[\p{L} _#-]*)?(\d{1,6})(?:[.,]0+)?$)");
    std::vector<qsizetype> numbers;
    for (const CsvRow& row : rows) {
        const QRegularExpressionMatch match = pattern.match(row.getCell(column));
        if (!match.hasMatch())
            return {};
        numbers.push_back(match.captured(1).toInt());
    }
    const qsizetype base = std::min<qsizetype>(1, std::ranges::min(numbers));
    for (qsizetype& number : numbers)
        number -= base;
    const bool isPermutation =
        QSet<qsizetype>(numbers.begin(), numbers.end()).size() == std::ssize(numbers) &&
        std::ranges::max(numbers) < std::ssize(numbers);
    return isPermutation ? numbers : std::vector<qsizetype>();
}

GeometryColumns parseAxisHeadings(const CsvRow& header, const QString& path)
{
    static const QRegularExpression subunitPattern("(c|m|centi|milli)m(?:eters?|etres?)?$");
    GeometryColumns columns;
    for (int axis = 0; const char* name : {"x", "y", "z|height"}) {
        const QList<qsizetype> found = header.findHeadings(
            QString("(mic|microphone)?%1(%2)%1((in)?(c|m|centi|milli)?m(eters?|etres?)?)?")
                .arg("(pos|position|coord|coordinate|axis)?", name));
        if (found.size() > 1)
            throw header.createError(
                path, Tr::tr("The headings “%1” and “%2” name the same column. Rename one of them.")
                          .arg(header.cells[found[0]], header.cells[found[1]]));
        columns.axes.at(axis) = found.value(0, -1);
        const QString prefix =
            subunitPattern.match(normalizeHeading(header.getCell(columns.axes.at(axis)))).captured(1);
        columns.metersPerUnit[axis++] = prefix.isEmpty() ? 1 : (prefix.startsWith('c') ? 0.01 : 0.001);
    }
    columns.channel = header.findHeadings("(channel|chan|ch|kanal)(number|no|index|id)?").value(0, -1);
    return columns;
}

/// Without headings, the columns of numbers are x, y and z in this order, apart from one that numbers the
/// rows.
GeometryColumns detectAxisColumns(GeometryRows rows, const QString& path)
{
    const CsvRow& first = rows.front();
    GeometryColumns columns;
    for (qsizetype column = 0; column < first.cells.size(); ++column) {
        if (std::ranges::none_of(rows,
                                 [&](const CsvRow& row) { return row.parseNumber(column).has_value(); }))
            continue;
        if (columns.channel < 0 && !parseRowNumbers(rows, column).empty())
            columns.channel = column;
        else if (columns.countAxes() < 3)
            columns.axes.at(columns.countAxes()) = column;
        else
            throw first.createError(
                path, Tr::tr("The row has more than three coordinates. Add the headings x, y and z."));
    }
    for (const CsvRow& row : rows) {
        if (row.countFilledCells() > first.cells.size())
            throw row.createError(path, Tr::tr("The row has %1 cells, but the first has %2.")
                                            .arg(row.countFilledCells())
                                            .arg(first.cells.size()));
    }
    return columns;
}

GeometryColumns detectGeometryColumns(GeometryRows titleRows, GeometryRows rows, const QString& path)
{
    if (titleRows.empty())
        return detectAxisColumns(rows, path);
    for (const CsvRow& header : titleRows | std::views::reverse) {
        GeometryColumns columns = parseAxisHeadings(header, path);
        if (columns.countAxes() == 0)
            continue;
        if (header.cells.size() != rows.front().cells.size())
            throw rows.front().createError(path, Tr::tr("The row has %1 cells, but there are %2 headings.")
                                                     .arg(rows.front().cells.size())
                                                     .arg(header.cells.size()));
        return columns;
    }
    if (const CsvRow& header = titleRows.back();
        header.countFilledCells() >= std::max<qsizetype>(2, rows.front().countFilledCells() - 1))
        throw header.createError(path, Tr::tr("The headings are “%1”; expected x, y and z, in m, cm or mm.")
                                           .arg(header.cells.join(", ")));
    return detectAxisColumns(rows, path);
}

/// Returns each row's channel from 0: by the channel column, or else in row order.
std::vector<qsizetype> assignChannels(GeometryRows rows, const GeometryColumns& columns, const QString& path)
{
    if (columns.channel >= 0) {
        std::vector<qsizetype> channels = parseRowNumbers(rows, columns.channel);
        if (channels.empty())
            throw Error(Tr::tr("%1: the channel column must hold each number from 1 to %2 once.")
                            .arg(path, QString::number(rows.size())));
        return channels;
    }
    for (qsizetype column = 0; column < rows.front().cells.size(); ++column) {
        if (!std::ranges::contains(columns.axes, column) &&
            !std::ranges::is_sorted(parseRowNumbers(rows, column)))
            throw Error(
                Tr::tr("%1: column %2 numbers the rows out of order. Sort them, or give the column of "
                       "channel numbers the heading “channel”.")
                    .arg(path, QString::number(column + 1)));
    }
    std::vector<qsizetype> channels(rows.size());
    std::iota(channels.begin(), channels.end(), 0);
    return channels;
}

Eigen::Matrix3Xd parseGeometryTable(const QString& text, const QString& path)
{
    const std::vector<CsvRow> allRows = splitNumericTable(text);
    const auto first = std::ranges::find_if(allRows, [](const CsvRow& row) {
        return std::ranges::any_of(row.cells,
                                   [](const QString& cell) { return parseDecimal(cell).has_value(); });
    });
    const GeometryRows rows(first, allRows.end());
    if (rows.size() < 2)
        return {};
    const GeometryColumns columns = detectGeometryColumns({allRows.begin(), first}, rows, path);
    const std::vector<qsizetype> channels = assignChannels(rows, columns, path);
    Eigen::Matrix3Xd positions = Eigen::Matrix3Xd::Zero(3, std::ssize(rows));
    for (const auto& [row, channel] : std::views::zip(rows, channels)) {
        for (const auto& [axis, column] : std::views::enumerate(columns.axes)) {
            const std::optional<double> value = column < 0 ? 0 : row.parseNumber(column);
            if (!value)
                throw row.createError(path, Tr::tr("Column %1 is “%2”; expected a coordinate.")
                                                .arg(QString::number(column + 1), row.getCell(column)));
            positions(axis, channel) = *value * columns.metersPerUnit[axis];
        }
    }
    return positions;
}

/// As in Acoular, each `pos` element is one channel, in document order.
Eigen::Matrix3Xd parseAcoularXml(QString text, const QString& path)
{
    // Acoular declares XML 1.1, which QXmlStreamReader rejects.
    QXmlStreamReader reader(text.replace(QRegularExpression(R"(\A<\?xml\s+version=["']1\.\K1)"), "0"));
    std::vector<double> coordinates;
    const auto createError = [&](const QString& cause) {
        return CsvRow{static_cast<int>(reader.lineNumber()), {}}.createError(path, cause);
    };
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != u"pos")
            continue;
        for (const QString axis : {"x", "y", "z"}) {
            const QString value = reader.attributes().value(axis).toString();
            const std::optional<double> coordinate = parseDecimal(value);
            if (!coordinate)
                throw createError(
                    Tr::tr("The attribute %1 is “%2”; expected a coordinate in metres.").arg(axis, value));
            coordinates.push_back(*coordinate);
        }
    }
    if (reader.hasError())
        throw createError(reader.errorString());
    return Eigen::Map<const Eigen::Matrix3Xd>(coordinates.data(), 3, std::ssize(coordinates) / 3);
}

} // namespace

Eigen::Matrix3Xd readMicrophonePositions(const QString& path)
{
    const QString text = readTextFile(path);
    const bool isXml = QStringView(text).trimmed().startsWith(u'<');
    Eigen::Matrix3Xd positions = isXml ? parseAcoularXml(text, path) : parseGeometryTable(text, path);
    if (positions.cols() < 2)
        throw Error(
            (isXml ? Tr::tr("%1 needs a <pos> element with x, y and z for each microphone, as in Acoular.")
                   : Tr::tr("%1 needs a row of x, y and z in metres for each microphone."))
                .arg(path));
    return positions;
}

} // namespace micmend
