#include "app/gui/tabs/models/ModelPlotData.h"

#include "core/models/ModelCardFormat.h"
#include "widgets/Theme.h"

#include <algorithm>
#include <limits>

namespace micmend {

PlotContent makeLossPlot(const std::vector<LossRecord>& lossHistory, Index stepCount, ModelTask task)
{
    PlotContent content;
    content.leftTitle = task == ModelTask::Classification ? Tr::tr("Loss (nats)") : Tr::tr("Loss (dB²)");
    content.axis = PlotAxis::Other;
    content.bottomTitle = Tr::tr("Step");
    content.lastIteration =
        static_cast<int>(std::clamp<Index>(stepCount, 1, std::numeric_limits<int>::max() / 4));
    if (lossHistory.empty())
        return content;
    content.curves = {{Tr::tr("training"), theme::getCleanColor(), {}},
                      {Tr::tr("validation"), theme::getWarningColor(), {}}};
    for (const auto& [step, trainingLoss, validationLoss] : lossHistory) {
        content.positions.append(static_cast<double>(step));
        content.curves[0].values.append(trainingLoss);
        content.curves[1].values.append(validationLoss);
    }
    return content;
}

ConfusionMatrix getValidationConfusion(const Model& model)
{
    return ConfusionMatrix::fromJson(model.card.scores["confusion"], model.classes.size());
}

TableContent makeValidationScoreTable(const Model& model)
{
    if (model.architecture.task != ModelTask::Classification) {
        TableContent table{
            {},
            {Tr::tr("Condition"), Tr::tr("Macro F1 (%)"), Tr::tr("True MSE (dB²)"), Tr::tr("Iterations")},
            {}};
        for (const auto& [name, scores] : getConditionScores(model)) {
            const auto makeCell = [&scores = scores](const char* key, int decimalCount) {
                return TableCell::fromNumber(scores[key].toDouble(qQNaN()), decimalCount);
            };
            table.rows.push_back(
                {{name}, makeCell("macro_f1", 1), makeCell("true_mse", 2), makeCell("iterations", 1)});
        }
        return table;
    }
    const ConfusionMatrix confusion = getValidationConfusion(model);
    TableContent table{
        {},
        {Tr::tr("Class"), Tr::tr("Clips"), Tr::tr("Precision (%)"), Tr::tr("Recall (%)"), Tr::tr("F1 (%)")},
        {}};
    const Eigen::ArrayXd support = confusion.getSupport();
    const Eigen::ArrayXXd precision = confusion.computeColumnPercentages();
    const Eigen::ArrayXXd recall = confusion.computeRowPercentages();
    const Eigen::ArrayXd f1 = confusion.computeF1();
    for (Index index = 0; index < model.classes.size() && support.sum() > 0; ++index) {
        table.rows.push_back({{model.classes[index]},
                              TableCell::fromNumber(support[index], 0),
                              TableCell::fromNumber(precision(index, index), 1),
                              TableCell::fromNumber(recall(index, index), 1),
                              TableCell::fromNumber(f1[index], 1)});
    }
    return table;
}

TensorShape getInputShape(const Model& model)
{
    const Index frameCount = model.featureConfig.getFrameCount(Index{10} * model.featureConfig.sampleRate,
                                                               model.featureConfig.sampleRate);
    return {model.buildGraph().getNodes().front().channelCount, model.featureConfig.bandCount,
            frameCount - frameCount % model.architecture.frameMultiple};
}

} // namespace micmend
