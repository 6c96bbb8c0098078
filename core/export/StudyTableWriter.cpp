#include "core/export/StudyTableWriter.h"

#include "core/base/Files.h"
#include "core/export/CsvWriter.h"
#include "core/study/StudyTable.h"

namespace micmend {

void saveStudyTable(const StudyResult& result, const QString& path)
{
    const QString warning = result.header.leakageWarnings.join(' ');
    saveFileAtomically(path, [&](QFileDevice& file) {
        const auto writeRow = [&](QStringList fields, const QString& warningField) {
            if (!warning.isEmpty())
                fields.append(warningField);
            file.write(formatCsvRow(std::move(fields)));
        };
        writeRow({studyTableColumns.begin(), studyTableColumns.end()}, "warning");
        for (const StudyTableRow& row : buildStudyTable(result)) {
            writeRow({row.clip, row.session, row.label, QString::number(row.iteration), row.predicted,
                      formatCsvNumber(row.labelProbability), formatCsvNumber(row.residualMse),
                      formatCsvNumber(row.trueMse)},
                     warning);
        }
    });
}

std::vector<QStringList> addLeakageColumn(std::vector<QStringList> rows, const StudyHeader& header)
{
    if (!header.leakageWarnings.isEmpty()) {
        for (QStringList& row : rows)
            row.append(&row == rows.data() ? Tr::tr("Warning") : header.leakageWarnings.join(' '));
    }
    return rows;
}

} // namespace micmend
