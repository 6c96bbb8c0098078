#pragma once

// Lessons and their file format, which docs/lessons.md specifies. A lesson is data only, and needs no
// widgets.

#include "app/gui/state/IterationCursor.h"
#include "app/gui/state/Workspace.h"

#include <QMap>

#include <vector>

namespace micmend {

inline constexpr auto lessonSuffix = ".mmlesson";
inline constexpr int bundledLessonCount = 5;

/// Plain text in one or more languages.
struct LocalizedText {
    /// By ISO 639-1 code. A text without translations has the empty code.
    QMap<QString, QString> translations;

    static LocalizedText fromString(const QString& text);

    /// Returns the text in the UI's language, or else in English, or else the first.
    [[nodiscard]] QString getText() const;

    bool operator==(const LocalizedText&) const = default;
};

/// An iteration that depends on the results: those of the study on the Study tab, and otherwise of the clip.
enum class NamedIteration { Best, Stop, Last };

template <>
inline constexpr std::array enumNames<NamedIteration>{"best", "stop", "last"};

template <>
inline constexpr std::array enumNames<IterationCursor::Stage>{"failed", "pass", "complete"};

struct LessonStep {
    static constexpr int maxTextLength = 600;
    static constexpr int maxChoiceCount = 20;

    /// Has no annotations or runs. An empty viewport shows the whole clip.
    Workspace state;
    std::optional<NamedIteration> namedIteration = std::nullopt; ///< replaces `state.iteration`
    IterationCursor::Stage stage = IterationCursor::Stage::Complete;

    LocalizedText text = {}; ///< may contain the placeholders of LessonText.h, as may `question`
    LocalizedText question = {};
    std::vector<LocalizedText> choices = {}; ///< empty for a free-text answer
    QString highlight = {};                  ///< the object name of the widget to frame
};

struct Lesson {
    static constexpr int formatVersion = 1;
    static constexpr int maxStepCount = 200;

    LocalizedText title;
    std::vector<LessonStep> steps;
    QString nextPath = {}; ///< the absolute path of the lesson that follows, if any
};

/// Throws Error if loadLesson() would reject the file, and then writes nothing.
void saveLesson(const Lesson& lesson, const QString& path);

/// Reads no file but `path`. Throws Error, naming the step and the field, if that is invalid.
Lesson loadLesson(const QString& path);

/// Returns the files in the installed share/micmend/lessons directory, in teaching order.
QStringList getBundledLessonPaths();

} // namespace micmend
