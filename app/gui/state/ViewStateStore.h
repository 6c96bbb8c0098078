#pragma once

#include "app/gui/state/ViewState.h"

#include <QObject>

#include <functional>
#include <utility>

namespace micmend {

/// Owns the ViewState. Its changes are not on the undo stack.
class ViewStateStore : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const ViewState& getState() const { return m_state; }

    void updateState(const std::function<void(ViewState&)>& edit)
    {
        ViewState next = m_state;
        edit(next);
        if (next != m_state)
            emit stateChanged(std::exchange(m_state, next));
    }

    template <typename Value>
    void setField(Value ViewState::* member, const std::type_identity_t<Value>& value)
    {
        updateState([&](ViewState& state) { state.*member = value; });
    }

    /// Emits stateChanged(), to initialize new views.
    void notifyViews() { emit stateChanged(m_state); }

signals:
    void stateChanged(const micmend::ViewState& previous);

private:
    ViewState m_state;
};

} // namespace micmend
