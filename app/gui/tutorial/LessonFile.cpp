// JSON serialization of Lesson. A step's state is the part of a workspace that differs from the defaults.

#include "app/gui/tutorial/Lesson.h"
#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QDir>

namespace micmend {
namespace {

constexpr auto lessonFormatName = "micmend-lesson";

/// Returns a workspace of the demo set with default settings and no clip.
QJsonObject createDefaultWorkspaceJson()
{
    Workspace workspace;
    workspace.dataset.layout = workspace.source.dataset.layout = Layout::Distributed;
    return serializeWorkspace(workspace, {});
}

/// Returns the fields of a workspace that a step may set, with their defaults.
QJsonObject createDefaultState()
{
    const QJsonObject workspace = createDefaultWorkspaceJson();
    QJsonObject recording = workspace["recording"].toObject();
    recording["files"] = QJsonArray();
    QJsonObject state{{"recording", recording}};
    for (const char* key : {"data_set", "choices", "view", "viewport"})
        state[key] = workspace[key];
    return state;
}

/// Returns `base` with the values of `changes`. Throws Error for a key that `defaults` lacks, or a value of
/// another type than its default. A null default accepts any value, and an empty object any key.
QJsonObject mergeFields(QJsonObject base, const QJsonObject& changes, const QJsonObject& defaults,
                        const QString& prefix)
{
    for (const QString& key : changes.keys()) {
        const QJsonValue defaultValue = defaults[key];
        if (defaultValue.isUndefined())
            throw Error(Tr::tr("Field “%1” is unknown; expected one of: %2.")
                            .arg(prefix + key, defaults.keys().join(", ")));
        if (!defaultValue.isNull() && defaultValue.type() != changes[key].type())
            throw Error(Tr::tr("Field “%1” has the wrong type; expected a value such as %2.")
                            .arg(prefix + key, serializeJson(QJsonArray{defaultValue}).sliced(1).chopped(1)));
        base[key] = defaultValue.toObject().isEmpty()
                        ? changes[key]
                        : mergeFields(base[key].toObject(), changes[key].toObject(), defaultValue.toObject(),
                                      prefix + key + '.');
    }
    return base;
}

/// The inverse of mergeFields(): returns the fields of `defaults` that have another value in `values`.
QJsonObject findChangedFields(const QJsonObject& values, const QJsonObject& defaults)
{
    QJsonObject changes;
    for (const QString& key : defaults.keys()) {
        const bool isNested = !defaults[key].toObject().isEmpty();
        const QJsonValue change =
            isNested ? findChangedFields(values[key].toObject(), defaults[key].toObject()) : values[key];
        if (!change.isUndefined() && change != (isNested ? QJsonValue(QJsonObject()) : defaults[key]))
            changes[key] = change;
    }
    return changes;
}

QJsonValue serializeText(const LocalizedText& text)
{
    if (text.translations.isEmpty() || text.translations.contains({}))
        return text.getText();
    QJsonObject json;
    for (const auto& [language, translation] : text.translations.asKeyValueRange())
        json[language] = translation;
    return json;
}

LocalizedText parseText(const QJsonValue& json, const QString& field)
{
    const QJsonObject translations = json.isObject() ? json.toObject() : QJsonObject{{"", json}};
    LocalizedText text;
    for (const QString& language : translations.keys()) {
        const QJsonValue translation = translations[language];
        if (!(translation.isString() || translation.isNull()) ||
            translation.toString().size() > LessonStep::maxTextLength)
            throw Error(Tr::tr("Field “%1” is not a text of at most %2 characters.")
                            .arg(field, QString::number(LessonStep::maxTextLength)));
        if (!translation.toString().isEmpty())
            text.translations[language] = translation.toString();
    }
    return text;
}

QJsonObject createDefaultStep()
{
    return {{"text", QJsonValue()},         {"question", QJsonValue()},
            {"choices", QJsonArray()},      {"highlight", ""},
            {"stage", "complete"},          {"iteration", QJsonValue()},
            {"state", createDefaultState()}};
}

QJsonObject serializeStep(const LessonStep& step, const QString& path)
{
    QJsonArray choices;
    for (const LocalizedText& choice : step.choices)
        choices.append(serializeText(choice));
    return findChangedFields(
        {{"text", serializeText(step.text)},
         {"question", step.question.translations.isEmpty() ? QJsonValue() : serializeText(step.question)},
         {"choices", choices},
         {"highlight", step.highlight},
         {"stage", getEnumName(step.stage)},
         {"iteration",
          step.namedIteration ? QJsonValue(getEnumName(*step.namedIteration)) : step.state.iteration},
         {"state", serializeWorkspace(step.state, path)}},
        createDefaultStep());
}

/// `json` has every field of createDefaultStep().
LessonStep parseStep(const QJsonValue& json, const QString& path)
{
    QJsonObject workspace = createDefaultWorkspaceJson();
    for (const QString& key : json["state"].toObject().keys())
        workspace[key] = json["state"][key];
    const QJsonValue iteration = json["iteration"];
    workspace["iteration"] = iteration.toInt();

    LessonStep step{.state = parseWorkspace(workspace, path),
                    .stage = parseEnum<IterationCursor::Stage>(json["stage"].toString()),
                    .text = parseText(json["text"], "text"),
                    .question = parseText(json["question"], "question"),
                    .highlight = json["highlight"].toString()};
    if (!iteration.isDouble())
        step.namedIteration = parseEnum<NamedIteration>(iteration.toString("stop"));
    const RecordingLocator& source = step.state.source;
    if (source.isClip() && source.clipName.isEmpty() && !source.startTime.isValid())
        throw Error(Tr::tr("Field “state.recording” names neither a clip nor files."));
    const QJsonArray choices = json["choices"].toArray();
    if (choices.size() > LessonStep::maxChoiceCount)
        throw Error(Tr::tr("Field “choices” has %1 entries; the limit is %2.")
                        .arg(choices.size())
                        .arg(LessonStep::maxChoiceCount));
    for (const QJsonValue choice : choices)
        step.choices.push_back(parseText(choice, "choices"));
    return step;
}

Lesson parseLesson(const QJsonObject& file, const QString& path)
{
    if (file["format"] != lessonFormatName)
        throw Error(Tr::tr("Field “format” is “%1”; expected “%2”.")
                        .arg(file["format"].toString(), lessonFormatName));
    requireSupportedVersion(file["format_version"].toInt(), Lesson::formatVersion);
    const QJsonObject defaults{{"format", ""}, {"format_version", 1},   {"title", QJsonValue()},
                               {"next", ""},   {"steps", QJsonArray()}, {"state", createDefaultState()}};
    const QJsonObject json = mergeFields(defaults, file, defaults, {});
    const QJsonArray steps = json["steps"].toArray();
    if (steps.isEmpty() || steps.size() > Lesson::maxStepCount)
        throw Error(Tr::tr("Field “steps” has %1 entries; expected 1 to %2.")
                        .arg(steps.size())
                        .arg(Lesson::maxStepCount));

    Lesson lesson{parseText(json["title"], "title"), {}};
    if (const QString nextPath = json["next"].toString(); !nextPath.isEmpty())
        lesson.nextPath = resolveStoredPath(nextPath, path);
    const QJsonObject defaultStep = createDefaultStep();
    QJsonObject baseStep = defaultStep;
    baseStep["state"] = json["state"];
    for (const QJsonValue step : steps) {
        try {
            lesson.steps.push_back(parseStep(mergeFields(baseStep, step.toObject(), defaultStep, {}), path));
        } catch (const Error& error) {
            throw Error(Tr::tr("Step %1: %2").arg(lesson.steps.size() + 1).arg(getExceptionMessage(error)));
        }
    }
    return lesson;
}

} // namespace

LocalizedText LocalizedText::fromString(const QString& text)
{
    return text.isEmpty() ? LocalizedText() : LocalizedText{{{QString(), text}}};
}

QString LocalizedText::getText() const
{
    if (translations.isEmpty())
        return {};
    return translations.value(getUiLanguageCode(), translations.value("en", translations.first()));
}

void saveLesson(const Lesson& lesson, const QString& path)
{
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps)
        steps.append(serializeStep(step, path));
    QJsonObject json{{"format", lessonFormatName},
                     {"format_version", Lesson::formatVersion},
                     {"title", serializeText(lesson.title)},
                     {"steps", steps}};
    if (!lesson.nextPath.isEmpty())
        json["next"] = toStoredPath(lesson.nextPath, path);
    parseLesson(json, path);
    saveFileAtomically(path, QJsonDocument(json).toJson());
}

Lesson loadLesson(const QString& path)
{
    constexpr qint64 maxMegabytes = 10;
    requireFile(path);
    const QByteArray text = readFile(path, maxMegabytes);
    try {
        return parseLesson(parseJsonObject(text), path);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 is not a usable lesson. %2").arg(path, getExceptionMessage(error)));
    }
}

QStringList getBundledLessonPaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(getInstalledPath("share/micmend/lessons"))
                                     .entryInfoList({QString('*') + lessonSuffix}, QDir::Files, QDir::Name))
        paths.append(file.absoluteFilePath());
    return paths;
}

} // namespace micmend
