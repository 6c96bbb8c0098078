#include "app/gui/export/PaperFigures.h"

#include "app/gui/state/ClassifierController.h"
#include "app/gui/tabs/recording/StagesView.h"
#include "app/gui/tabs/study/StudyPlotData.h"
#include "app/gui/tabs/study/StudyTableData.h"
#include "core/export/CsvWriter.h"
#include "core/export/StudyTableWriter.h"
#include "core/recovery/MethodInfo.h"
#include "core/study/OverRecovery.h"
#include "widgets/LinePlot.h"
#include "widgets/TableFigure.h"

#include <algorithm>
#include <ranges>

namespace micmend {
namespace {

struct ClipSelection {
    ClipResultPtr clip;
    QString reason;
};

/// Selects a clip that over-recovers for Fig. 6, and one that recovery fails on for Fig. 7.
std::array<ClipSelection, 2> selectPaperClips(const StudyRun& run)
{
    const int iteration = run.summary.findMaxF1Iteration();
    ClipResults correctClips = sortByErrorGrowth(run.scoredClips);
    ClipResults failedClips = correctClips;
    const auto isCorrect = [&](const ClipResultPtr& clip) {
        return clip->recoveredPredictions[iteration] == clip->labelIndex;
    };
    std::erase_if(failedClips, [&](const ClipResultPtr& clip) {
        return isCorrect(clip) || clip->cleanPrediction != clip->labelIndex;
    });
    const bool hasCorrectClip = std::ranges::any_of(correctClips, isCorrect);
    std::ranges::stable_partition(correctClips, isCorrect);
    const ClipResultPtr worstClip = std::ranges::max(
        failedClips.empty() ? correctClips : failedClips, {},
        [&](const ClipResultPtr& clip) { return std::fmax(clip->curves.trueMse[iteration], 0.0F); });
    return {
        {{correctClips.front(),
          hasCorrectClip ? Tr::tr("Of the clips classified correctly at iteration %1, its error grows most.")
                               .arg(iteration)
                         : Tr::tr("Of all clips, its error grows most.")},
         {worstClip,
          (failedClips.empty()
               ? Tr::tr("No clip is misclassified because of the fault at iteration %1; this one has "
                        "the highest MSE.")
               : Tr::tr("Of the clips misclassified because of the fault at iteration %1, it has the "
                        "highest MSE."))
              .arg(iteration)}}};
}

QByteArray renderPdf(ExportableFigure& figure, const QString& caption, const StudyRun& run,
                     PrintPreset preset)
{
    return ExportPage{.parts = {{&figure}}, .caption = caption + '\n' + run.formatCaption(), .preset = preset}
        .toVectorGraphics(false);
}

QByteArray renderStages(const StudyRun& run, const PaperClip& clip, PrintPreset preset)
{
    Viewport viewport;
    viewport.resetRange(clip.recording->recording->getDurationSeconds());
    SpectrogramView view(viewport, SpectrogramView::Arrangement::Column);
    view.setPanes(makeStagePanes(clip.history, run.result.header.request.faults.front().channel, {},
                                 *clip.recording, run.summary.findMaxF1Iteration()),
                  0);
    return renderPdf(view,
                     clip.description + ' ' + Tr::tr("The best iteration is that of the study’s macro F1.") +
                         ' ' +
                         Tr::tr("Cells outlined in green are recovered, not measured. White boxes are the "
                                "largest errors of the last iteration."),
                     run, preset);
}

QByteArray renderConfusion(const StudyRun& run, const QString& title, int iteration, PrintPreset preset)
{
    const ConfusionMatrix& confusion = run.summary.iterations[iteration].confusion;
    const Eigen::ArrayXXd percentages = confusion.computeRowPercentages();
    ConfusionView view;
    view.setContent(run.result.header.classes,
                    {makeConfusionPane(title, confusion.computeMacroF1(), percentages, percentages)}, {});
    return renderPdf(view, Tr::tr("In percent of each true class."), run, preset);
}

} // namespace

void requirePaperStudy(const StudyRun& run)
{
    if (const Method method = run.result.header.method; !getMethodInfo(method).isIterative)
        throw Error(Tr::tr("The study’s method is %1; the paper’s figures require one that iterates, such as "
                           "autoencoder.")
                        .arg(getEnumName(method)));
    if (std::isnan(run.summary.clean.getMacroF1()))
        throw Error(Tr::tr("The study’s clips have no labels; the paper’s figures require them."));
}

PaperClips tracePaperClips(const StudyRun& run, const ProgressCallback& progress)
{
    const StudyRequest& request = run.result.header.request;
    const Dataset dataset = loadDatasetOrDemo(request.data);
    const Study study(
        request, dataset,
        loadDatasetClassifier(request.classifier, dataset, ClassifierController::getFitOptions(), progress));
    const auto traceClip = [&](const ClipSelection& selection) {
        const ClipResult& clip = *selection.clip;
        return PaperClip{
            Tr::tr("Clip %1, true class %2.")
                    .arg(clip.name, run.result.header.classes.value(clip.labelIndex)) +
                ' ' + selection.reason,
            loadRecordingFromClip({.files = {}, .dataset = request.data, .clipName = clip.name}, dataset),
            study.traceClip(clip.name, progress)};
    };
    const std::array selections = selectPaperClips(run);
    return {traceClip(selections[0]), traceClip(selections[1])};
}

std::map<QString, QByteArray> renderPaperFiles(const StudyRunPtr& run, const PaperClips& clips,
                                               std::optional<PrintPreset> preset)
{
    const PrintPreset narrow = preset.value_or(PrintPreset::OneColumn);
    const PrintPreset wide = preset.value_or(PrintPreset::TwoColumns);
    const int bestIteration = run->summary.findMaxF1Iteration();
    LinePlot plot;
    plot.setContent(makeF1Plot(run, {}, {}));
    plot.setIteration(bestIteration);
    const TableContent table = makePublishedComparisonTable(*run);
    TableFigure tableFigure(table);
    return {{"fig5.pdf", renderPdf(plot, run->describeOverRecovery(), *run, narrow)},
            {"fig6.pdf", renderStages(*run, clips[0], wide)},
            {"fig7.pdf", renderStages(*run, clips[1], wide)},
            {"fig8.pdf", renderConfusion(*run, Tr::tr("With missing data (iteration 0)"), 0, narrow)},
            {"fig9.pdf",
             renderConfusion(*run, Tr::tr("Iteration %1: best").arg(bestIteration), bestIteration, narrow)},
            {"table3.pdf", renderPdf(tableFigure, table.caption, *run, narrow)},
            {"table3.csv", formatCsv(addLeakageColumn(table.toTextRows(), run->result.header))}};
}

} // namespace micmend
