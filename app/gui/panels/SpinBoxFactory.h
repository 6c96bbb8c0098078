#pragma once

#include "app/gui/panels/WidgetFactory.h"

#include <QDoubleSpinBox>

namespace micmend {

/// Creates a spin box that reports a typed value only when it is complete. `unit` may be empty.
inline QDoubleSpinBox* createSpinBox(const QString& objectName, const QString& accessibleName,
                                     const QString& unit, int decimalCount)
{
    auto* spinBox = setWidgetNames(new QDoubleSpinBox, objectName, accessibleName);
    spinBox->setDecimals(decimalCount);
    spinBox->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    spinBox->setKeyboardTracking(false);
    spinBox->setSizePolicy(QSizePolicy::Ignored,
                           QSizePolicy::Fixed); // so that its limits do not widen the panel
    return spinBox;
}

} // namespace micmend
