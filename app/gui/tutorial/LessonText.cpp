#include "app/gui/tutorial/LessonText.h"

#include "core/base/StringFormat.h"

namespace micmend {
namespace {

/// Returns the predicted class and its probability, such as “cooking (97%)”.
QString formatPrediction(const IterationHistory& history, const Probabilities& probabilities)
{
    return QString("%1 (%2%)")
        .arg(history.classifier->classes[getPredictedClass(probabilities)],
             formatDecimal(100 * probabilities.maxCoeff(), 0));
}

} // namespace

LessonValues collectClipValues(const IterationRef& iterationRef)
{
    const IterationHistory& history = *iterationRef.history;
    LessonValues values{{"prediction", formatPrediction(history, iterationRef.getProbabilities())}};
    if (!iterationRef.hasRecovery())
        return values;
    values["residual_mse"] = formatDecimal(history.curves.residualMse[iterationRef.iteration], 2);
    const auto addIteration = [&](const QString& prefix, int iteration) {
        values[prefix + "iteration"] = QString::number(iteration);
        values[prefix + "mse"] = formatDecimal(history.curves.trueMse[iteration], 1);
        values[prefix + "prediction"] = formatPrediction(history, history.recoveredProbabilities[iteration]);
    };
    values["iteration"] = QString::number(iterationRef.iteration);
    values["mse"] = formatDecimal(history.curves.trueMse[iterationRef.iteration], 1);
    addIteration("initial_", 0);
    addIteration("stop_", history.selectedIteration);
    addIteration("last_", history.getLastIteration());
    if (const std::optional<int> bestIteration = history.curves.findBestIteration())
        addIteration("best_", *bestIteration);
    return values;
}

LessonValues collectStudyValues(const StudyRun& run)
{
    const StudySummary& summary = run.summary;
    const Metrics& initial = summary.iterations.front();
    const Metrics& best = summary.iterations.at(summary.findMaxF1Iteration());
    const Metrics& last = summary.iterations.back();
    const QStringList& classes = run.result.header.classes;
    Index gainClass = 0;
    Index lossClass = 0;
    const Eigen::ArrayXd bestF1 = best.confusion.computeF1();
    const double gain = (bestF1 - initial.confusion.computeF1()).maxCoeff(&gainClass);
    const double loss = (bestF1 - last.confusion.computeF1()).maxCoeff(&lossClass);
    return {{"clean_f1", formatDecimal(summary.clean.getMacroF1(), 1)},
            {"initial_f1", formatDecimal(initial.getMacroF1(), 1)},
            {"stop_f1", formatDecimal(summary.stopped.getMacroF1(), 1)},
            {"best_f1", formatDecimal(best.getMacroF1(), 1)},
            {"last_f1", formatDecimal(last.getMacroF1(), 1)},
            {"best_f1_iteration", QString::number(summary.findMaxF1Iteration())},
            {"late_f1_loss", formatDecimal(best.getMacroF1() - last.getMacroF1(), 1)},
            {"gain_class", classes[gainClass]},
            {"gain", formatDecimal(gain, 0)},
            {"loss_class", classes[lossClass]},
            {"loss", formatDecimal(loss, 0)}};
}

QString substituteValues(const QString& text, const LessonValues& values)
{
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QString result;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        result += text.sliced(position, match.capturedStart() - position) +
                  values.value(match.captured(1), match.captured());
        position = match.capturedEnd();
    }
    return result + text.sliced(position);
}

} // namespace micmend
