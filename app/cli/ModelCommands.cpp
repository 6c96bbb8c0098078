#include "app/cli/Commands.h"
#include "app/common/Console.h"
#include "core/base/Json.h"
#include "core/models/BundledModels.h"
#include "core/models/ModelCardFormat.h"

namespace micmend::cli {

void runModelsCommand(const Options& options)
{
    QJsonArray list;
    for (const ModelPtr& model : loadBundledModels()) {
        const ModelCard& card = model->card;
        const qint64 parameterCount = model->buildGraph().countParameters();
        list.append(QJsonObject{{"name", model->name},
                                {"architecture", model->architecture.name},
                                {"layout", getEnumName(model->layout)},
                                {"trained_on", card.trainingDataDescription},
                                {"parameters", parameterCount},
                                {"stopping_rule", model->stoppingRule},
                                {"credits", card.credits},
                                {"commands", toJsonArray(card.commands)},
                                {"scores", card.scores}});
        if (options.isJson)
            continue;
        printLine(model->name);
        for (const auto& [heading, text] : formatModelCard(*model))
            printLine("  " + heading + ": " + text);
        printLine();
    }
    if (options.isJson)
        printJson({{"models", list}});
}

} // namespace micmend::cli
