#pragma once

#include "app/gui/jobs/StatusReporter.h"
#include "app/gui/state/Document.h"

namespace micmend {

/// Edits the Document for slots, which must not throw: a rejected edit is reported as an error.
class DocumentEditor {
public:
    DocumentEditor(Document& document, StatusReporter& reporter) : m_document(document), m_reporter(reporter)
    {
    }

    [[nodiscard]] const Document& getDocument() const { return m_document; }

    /// Applies `change` as an undo command with the text `name`. If it throws Error or leaves invalid faults,
    /// reports the error and keeps the state.
    void editDocument(const QString& name, const std::function<void(DocumentState&)>& change,
                      Document::MergeMode mergeMode = Document::MergeMode::Separate);

private:
    Document& m_document;
    StatusReporter& m_reporter;
};

} // namespace micmend
