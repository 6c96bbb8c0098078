#pragma once

// Creates common controls, with object names for tests and exports and accessible names for screen readers.

#include "app/gui/state/DisplayNames.h"
#include "widgets/Theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPushButton>

namespace micmend {

/// Sets the object name and the accessible name of `widget`, and returns it.
template <typename Widget>
Widget* setWidgetNames(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

inline QPushButton* createButton(const QString& objectName, const QString& text, const QString& toolTip)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setToolTip(theme::escapeToolTip(toolTip));
    return button;
}

/// Creates a combo box that can shrink below the width of its longest item.
inline QComboBox* createComboBox(const QString& objectName, const QString& accessibleName)
{
    auto* comboBox = setWidgetNames(new QComboBox, objectName, accessibleName);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(6);
    comboBox->setMaxVisibleItems(16);
    comboBox->view()->setMinimumWidth(15 * comboBox->fontMetrics().height());
    return comboBox;
}

/// Creates a combo box with one item for each of getEnumValues(), in that order.
template <typename Enum>
QComboBox* createEnumComboBox(const QString& objectName, const QString& accessibleName)
{
    QComboBox* comboBox = createComboBox(objectName, accessibleName);
    for (const Enum value : getEnumValues<Enum>())
        comboBox->addItem(getDisplayName(value));
    return comboBox;
}

} // namespace micmend
