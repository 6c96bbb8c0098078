#pragma once

#include "app/gui/state/Document.h"

namespace micmend {

struct AnnotationMatch {
    Annotations annotations;
    bool isAudioChanged = false; ///< the path held other audio when it was last open
    QString notice = {};         ///< translated; empty unless marks of that audio are not applied
};

/// Returns the entry of `entries` for the audio of `loadedRecording`, and updates them. Of the entries for
/// one path, the last describes its current audio; the others stay, and apply again when their audio is
/// opened under any path. A shortened or extended recording inherits the marks that fit it.
AnnotationMatch matchAnnotations(std::vector<Annotations>& entries, const LoadedRecording& loadedRecording);

/// Stores the marked faults, notes and rejected findings of every recording that has been open.
class AnnotationStore : public QObject {
    Q_OBJECT

public:
    explicit AnnotationStore(Document& document);

    [[nodiscard]] const std::vector<Annotations>& getAll() const { return m_annotations; }
    void replaceAll(std::vector<Annotations> annotations) { m_annotations = std::move(annotations); }

    /// Returns the stored annotations, plus those in `others` that belong to other recordings.
    [[nodiscard]] std::vector<Annotations> getMergedWith(const std::vector<Annotations>& others) const;

    /// Calls matchAnnotations() on the stored annotations, and emits its notice.
    Annotations findAnnotations(const LoadedRecording& loadedRecording);

    /// Returns the marks that fit `loadedRecording`, of the audio that its path held before.
    [[nodiscard]] Faults findReplacedMarks(const LoadedRecording& loadedRecording) const;

signals:
    void marksWithheld(const QString& notice);

private:
    std::vector<Annotations> m_annotations;
};

} // namespace micmend
