#include "app/python/Arguments.h"
#include "app/python/Bindings.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/study/StudyFile.h"
#include "core/study/StudyMetrics.h"
#include "core/study/StudyTable.h"

namespace micmend::python {
namespace {

/// The result refers to no Python object.
StudyResult evaluateStudy(const Arguments& arguments, QStringList& warnings)
{
    const StudyRequest request = arguments.getStudyRequest();
    const Dataset dataset = loadDatasetOrDemo(request.data);
    warnings = dataset.notices;
    if (!dataset.missingData.isEmpty())
        warnings.append(
            Tr::tr("Missing files: %1. “micmend-cli info” lists them.").arg(dataset.missingData.size()));
    const Study study(request, dataset,
                      arguments.getClassifierFunction()
                          ? DatasetClassifier{arguments.getClassifierFunction(), request.classifier}
                          : loadDatasetClassifier(request.classifier, dataset, {},
                                                  arguments.createProgress(Tr::tr("Fitting"))));
    const ProgressCallback progress = arguments.createProgress(Tr::tr("Studying"));
    StudyResult result =
        study.evaluateClips({}, [&](const ClipResultPtr&, double fraction) { progress(fraction); });
    result.header.request.recovery.model = nullptr;
    return result;
}

nb::object runStudy(const nb::dict& packedArguments)
{
    const Arguments arguments(packedArguments);
    QStringList warnings;
    StudyResult study = callWithoutGil([&] { return evaluateStudy(arguments, warnings); });
    nb::object result = toPythonObject(
        {{"warnings", toJsonArray(warnings + study.header.warnings + study.collectNotices())}});
    result["study"] = nb::cast(std::move(study));
    return result;
}

nb::object summarizeStudy(const StudyResult& result)
{
    const StudySummary summary(result);
    QJsonArray macroF1;
    for (const Metrics& metrics : summary.iterations)
        macroF1.append(toJsonNumber(metrics.getMacroF1()));
    return toPythonObject({{"method", getEnumName(result.header.method)},
                           {"classes", toJsonArray(result.header.classes)},
                           {"data", result.header.provenance.description},
                           {"models", toJsonArray(result.header.models)},
                           {"warnings", toJsonArray(result.header.warnings + result.collectNotices())},
                           {"macro_f1", macroF1},
                           {"clean_macro_f1", toJsonNumber(summary.clean.getMacroF1())},
                           {"failed_macro_f1", toJsonNumber(summary.failed.getMacroF1())},
                           {"stopped_macro_f1", toJsonNumber(summary.stopped.getMacroF1())}});
}

nb::dict buildTableColumns(const StudyResult& result)
{
    const auto toText = [](const QString& text) {
        return text.isEmpty() ? nb::none() : nb::object(nb::str(text.toUtf8().constData()));
    };
    std::array<nb::list, studyTableColumns.size()> columns;
    for (const StudyTableRow& row : buildStudyTable(result)) {
        const nb::tuple cells =
            nb::make_tuple(toText(row.clip), toText(row.session), toText(row.label), row.iteration,
                           toText(row.predicted), row.labelProbability, row.residualMse, row.trueMse);
        for (std::size_t index = 0; index < columns.size(); ++index)
            columns.at(index).append(cells[index]);
    }
    nb::dict table;
    for (std::size_t index = 0; index < columns.size(); ++index)
        table[studyTableColumns.at(index)] = columns.at(index);
    return table;
}

void saveStudyFile(const StudyResult& result, const char* path, bool canOverwrite)
{
    requireSuffix(path, studySuffix);
    requireWritablePath(path, {}, canOverwrite);
    saveStudy(result, path);
}

} // namespace

void bindStudyFunctions(nb::module_& module)
{
    const nb::call_guard<nb::gil_scoped_release> releasesGil;
    nb::class_<StudyResult>(module, "StudyResult")
        .def("summarize_study", summarizeStudy)
        .def("build_table", buildTableColumns)
        .def("save_file", saveStudyFile, releasesGil);
    module.def("run_study", runStudy);
    module.def("load_study", [](const nb::list& paths) {
        const QStringList shardPaths = readJsonStringList(toJsonValue(paths));
        return callWithoutGil([&] { return mergeStudies(shardPaths); });
    });
}

} // namespace micmend::python
