#include "core/dataset/ManifestColumns.h"

#include "core/dataset/AmbiguityError.h"
#include "core/dataset/Manifest.h"

#include <QHash>

#include <algorithm>

namespace micmend {
namespace {

using ColumnList = QList<qsizetype>;

// Space-separated headings, in lowercase and without punctuation. A "primary" heading takes precedence.
constexpr auto primaryLabelHeadings = "label labels labelname class classname classlabel category activity "
                                      "scene scenelabel eventlabel klasse kategorie ラベル クラス";
constexpr auto secondaryLabelHeadings = "target classid classindex labelid labelindex categoryid";
constexpr auto primarySessionHeadings = "session sessionid sessionname sitzung セッション";
constexpr auto secondarySessionHeadings =
    "identifier group groupid recording recordingid srcfile fsid source sourceid sourcefile sourcerecording";
constexpr auto foldHeadings = "fold foldid kfold cvfold";
constexpr auto subsetHeadings = "split subset set partition fold";
constexpr auto nonLabelHeadings = "duration length seconds start end onset offset starttime endtime "
                                  "samplerate channels frames size index url license author";

class ColumnDetector {
public:
    ColumnDetector(std::span<const CsvRow> rows, const CsvRow* precedingRow, QString path)
        : m_rows(rows), m_path(std::move(path))
    {
        const CsvRow& first = rows.front();
        m_columns.file = findAudioColumn(first);
        m_hasHeader = precedingRow != nullptr && !precedingRow->getCell(m_columns.file).isEmpty() &&
                      precedingRow->countFilledCells() > 1;
        const qsizetype columnCount =
            std::max(first.cells.size(), m_hasHeader ? precedingRow->cells.size() : 0);
        for (qsizetype column = 0; column < columnCount; ++column) {
            const QString heading = m_hasHeader ? precedingRow->getCell(column) : QString();
            m_columns.headings.append(heading.isEmpty() ? QString::number(column + 1) : heading);
            m_keys.append(normalizeHeading(heading));
        }
        // A source_file column may precede the clip's own file name.
        for (qsizetype column = m_columns.file + 1; column < columnCount; ++column) {
            if (hasHeading(m_columns.file, secondarySessionHeadings) && isAudioName(first.getCell(column)))
                m_columns.file = column;
        }
    }

    ManifestColumns detectColumns(const DatasetRequest& request)
    {
        m_columns.label = findRequestedColumn(request.labelColumn, "--label-column");
        m_columns.session = findRequestedColumn(request.sessionColumn, "--session-column");
        const bool needsLabel = request.labelColumn.isEmpty();
        const bool needsSession = request.sessionColumn.isEmpty();
        if (!m_hasHeader) {
            detectByPosition(needsLabel, needsSession);
            return m_columns;
        }
        for (const qsizetype column : findColumns(subsetHeadings)) {
            if (std::ranges::all_of(m_rows, [&](const CsvRow& row) {
                    return row.getCell(column).isEmpty() ||
                           parseSubsetName(row.getCell(column)) != Subset::None;
                }))
                m_columns.subset = column;
        }
        m_columns.fold = findColumns(foldHeadings).value(0, -1);
        if (needsSession)
            m_columns.session = selectColumn(findColumns(primarySessionHeadings, secondarySessionHeadings),
                                             &DatasetRequest::sessionColumn);
        if (needsLabel)
            m_columns.label = selectColumn(findLabelCandidates(), &DatasetRequest::labelColumn);
        return m_columns;
    }

private:
    [[nodiscard]] bool hasHeading(qsizetype column, const char* headings) const
    {
        return QString(headings).split(' ').contains(m_keys[column]);
    }

    /// Returns the non-empty columns that have no meaning yet.
    [[nodiscard]] ColumnList findFreeColumns() const
    {
        const ColumnList used{m_columns.file, m_columns.label, m_columns.session, m_columns.fold,
                              m_columns.subset};
        ColumnList columns;
        for (qsizetype column = 0; column < m_keys.size(); ++column) {
            if (!used.contains(column) && std::ranges::any_of(m_rows, [&](const CsvRow& row) {
                    return !row.getCell(column).isEmpty();
                }))
                columns.append(column);
        }
        return columns;
    }

    [[nodiscard]] ColumnList findColumns(const char* headings, const char* fallbackHeadings = nullptr) const
    {
        ColumnList columns = findFreeColumns();
        columns.removeIf([&](qsizetype column) { return !hasHeading(column, headings); });
        return columns.isEmpty() && fallbackHeadings != nullptr ? findColumns(fallbackHeadings) : columns;
    }

    [[nodiscard]] bool hasDecimalFraction(qsizetype column) const
    {
        const CsvRow& row = m_rows.front();
        return row.parseNumber(column) && row.getCell(column).replace(',', '.').contains('.');
    }

    [[nodiscard]] ColumnList findLabelCandidates() const
    {
        ColumnList columns = findColumns(primaryLabelHeadings, secondaryLabelHeadings);
        if (!columns.isEmpty())
            return columns;
        columns = findFreeColumns();
        columns.removeIf([&](qsizetype column) {
            const bool isRowIndex = column == 0 && m_keys[column].isEmpty(); // as pandas writes it
            return isRowIndex || hasHeading(column, nonLabelHeadings) || hasDecimalFraction(column);
        });
        if (columns.size() > 1) // unknown headings; equal partitions may be a coincidence
            throw createAmbiguityError(columns, &DatasetRequest::labelColumn);
        return columns;
    }

    /// Returns true if each value of column `from` occurs with only one value of column `to`.
    [[nodiscard]] bool determinesColumn(qsizetype from, qsizetype to) const
    {
        QHash<QString, QString> values;
        return std::ranges::all_of(m_rows, [&](const CsvRow& row) {
            const QString key = row.getCell(from);
            if (!values.contains(key))
                values.insert(key, row.getCell(to));
            return values[key] == row.getCell(to);
        });
    }

    /// Columns that partition the rows equally, such as a class's name and number, are not ambiguous.
    [[nodiscard]] qsizetype selectColumn(const ColumnList& candidates, QString DatasetRequest::* field) const
    {
        for (const qsizetype column : candidates.mid(1)) {
            if (!determinesColumn(candidates[0], column) || !determinesColumn(column, candidates[0]))
                throw createAmbiguityError(candidates, field);
        }
        const auto textColumn = std::ranges::find_if(
            candidates, [&](qsizetype column) { return !m_rows.front().parseNumber(column); });
        return textColumn == candidates.end() ? candidates.value(0, -1) : *textColumn;
    }

    void detectByPosition(bool needsLabel, bool needsSession)
    {
        const qsizetype file = m_columns.file;
        if (needsLabel) {
            const ColumnList candidates = findFreeColumns();
            m_columns.label = file > 0 && m_rows.front().getCell(file + 1).isEmpty() ? file - 1 : file + 1;
            if (!candidates.isEmpty() &&
                (candidates.last() > file + 2 || hasDecimalFraction(m_columns.label)))
                throw createAmbiguityError(candidates, &DatasetRequest::labelColumn);
            if (!candidates.contains(m_columns.label))
                m_columns.label = -1;
        }
        if (needsSession && m_columns.label <= file + 1 && findFreeColumns().endsWith(file + 2) &&
            !hasDecimalFraction(file + 2))
            m_columns.session = file + 2;
    }

    /// `name` is a heading, a 1-based number, "none" or empty. Returns −1 for the last two.
    [[nodiscard]] qsizetype findRequestedColumn(const QString& name, const QString& option) const
    {
        const QStringList& headings = m_columns.headings;
        const auto found = std::ranges::find_if(headings, [&](const QString& heading) {
            return heading.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (found != headings.end())
            return found - headings.begin();
        if (name.isEmpty() || name == noColumn)
            return -1;
        if (name.toInt() < 1 || name.toInt() > headings.size())
            throw Error(Tr::tr("%1 is “%2”; expected “none” or one of the columns of %3: %4.")
                            .arg(option, name, m_path, headings.join(", ")));
        return name.toInt() - 1;
    }

    [[nodiscard]] AmbiguityError createAmbiguityError(const ColumnList& candidates,
                                                      QString DatasetRequest::* field) const
    {
        QStringList names;
        QStringList examples;
        for (const qsizetype column : candidates) {
            names.append(m_columns.headings[column]);
            examples.append(QString("“%1” (%2)").arg(names.last(), m_rows.front().getCell(column)));
        }
        const QString message =
            field == &DatasetRequest::labelColumn
                ? Tr::tr("The label column of %1 is ambiguous: %2. Select one with --label-column.")
                : Tr::tr("The session column of %1 is ambiguous: %2. Select one with --session-column.");
        return {message.arg(m_path, examples.join(", ")), field, names};
    }

    std::span<const CsvRow> m_rows;
    QString m_path;
    bool m_hasHeader = false;
    QStringList m_keys; ///< normalized headings
    ManifestColumns m_columns;
};

} // namespace

QStringList ManifestColumns::getUnusedHeadings() const
{
    QStringList unused;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (!ColumnList{file, label, session, fold, subset}.contains(column))
            unused.append(headings[column]);
    }
    return unused;
}

qsizetype findAudioColumn(const CsvRow& row)
{
    const auto found = std::ranges::find_if(row.cells, [](const QString& cell) { return isAudioName(cell); });
    return found == row.cells.end() ? -1 : found - row.cells.begin();
}

ManifestColumns detectManifestColumns(std::span<const CsvRow> rows, const CsvRow* precedingRow,
                                      const QString& path, const DatasetRequest& request)
{
    return ColumnDetector(rows, precedingRow, path).detectColumns(request);
}

} // namespace micmend
