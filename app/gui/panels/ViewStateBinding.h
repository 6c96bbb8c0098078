#pragma once

// Binds a control's current index or check state to a member of ViewState, in both directions.

#include "app/gui/state/ViewStateStore.h"

#include <QAction>
#include <QComboBox>
#include <QTabWidget>

#include <utility>

namespace micmend {

template <typename Enum>
void bindViewState(QComboBox* comboBox, ViewStateStore& viewState, Enum ViewState::* member)
{
    QObject::connect(comboBox, &QComboBox::activated, &viewState, [&viewState, member](int index) {
        viewState.setField(member, static_cast<Enum>(index));
    });
    QObject::connect(&viewState, &ViewStateStore::stateChanged, comboBox, [comboBox, &viewState, member] {
        comboBox->setCurrentIndex(std::to_underlying(viewState.getState().*member));
    });
}

/// Makes `action` checkable, and returns it.
inline QAction* bindViewState(QAction* action, ViewStateStore& viewState, bool ViewState::* member)
{
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &viewState,
                     [&viewState, member](bool isChecked) { viewState.setField(member, isChecked); });
    QObject::connect(&viewState, &ViewStateStore::stateChanged, action,
                     [action, &viewState, member] { action->setChecked(viewState.getState().*member); });
    return action;
}

/// Call it after all tabs are added.
template <typename Enum>
void bindViewState(QTabWidget* tabs, ViewStateStore& viewState, Enum ViewState::* member)
{
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, [&viewState, member](int index) {
        viewState.setField(member, static_cast<Enum>(index));
    });
    QObject::connect(&viewState, &ViewStateStore::stateChanged, tabs, [tabs, &viewState, member] {
        tabs->setCurrentIndex(std::to_underlying(viewState.getState().*member));
    });
}

} // namespace micmend
