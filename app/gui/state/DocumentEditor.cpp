#include "app/gui/state/DocumentEditor.h"

#include "core/base/Error.h"

namespace micmend {

void DocumentEditor::editDocument(const QString& name, const std::function<void(DocumentState&)>& change,
                                  Document::MergeMode mergeMode)
{
    try {
        m_document.editState(name, change, mergeMode);
    } catch (const Error& error) {
        m_reporter.reportError(getExceptionMessage(error));
    }
}

} // namespace micmend
