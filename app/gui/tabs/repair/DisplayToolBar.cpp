#include "app/gui/tabs/repair/DisplayToolBar.h"

#include "app/gui/panels/WidgetFactory.h"
#include "widgets/Icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <utility>

namespace micmend {
namespace {

void editRepairView(ViewStateStore& viewState, const std::function<void(RepairViewState&)>& edit)
{
    viewState.updateState([&](ViewState& view) { edit(view.repair); });
}

/// Calls `updateControl` whenever the view state changes, with the signals of `control` blocked.
void followRepairView(ViewStateStore& viewState, QWidget* control,
                      const std::function<void(const RepairViewState&)>& updateControl)
{
    QObject::connect(&viewState, &ViewStateStore::stateChanged, control,
                     [&viewState, control, updateControl] {
                         const QSignalBlocker blocker(control);
                         updateControl(viewState.getState().repair);
                     });
}

template <typename Enum>
QComboBox* createEnumControl(ViewStateStore& viewState, const QString& objectName,
                             const QString& accessibleName, Enum RepairViewState::* member)
{
    QComboBox* comboBox = createEnumComboBox<Enum>(objectName, accessibleName);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(comboBox, &QComboBox::activated, &viewState, [&viewState, member](int index) {
        editRepairView(viewState, [&](RepairViewState& view) { view.*member = static_cast<Enum>(index); });
    });
    followRepairView(viewState, comboBox, [=](const RepairViewState& view) {
        comboBox->setCurrentIndex(std::to_underlying(view.*member));
    });
    return comboBox;
}

QComboBox* createWindowControl(ViewStateStore& viewState)
{
    QComboBox* comboBox = createComboBox("windowLength", Tr::tr("Window length"));
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    comboBox->setToolTip(
        theme::escapeToolTip(Tr::tr("In samples. A short window shows clicks, and a long one shows hum.")));
    for (const int length : RepairViewState::windowLengths)
        comboBox->addItem(QString::number(length), length);
    QObject::connect(comboBox, &QComboBox::activated, &viewState, [&viewState, comboBox] {
        editRepairView(viewState,
                       [&](RepairViewState& view) { view.windowLength = comboBox->currentData().toInt(); });
    });
    followRepairView(viewState, comboBox, [=](const RepairViewState& view) {
        comboBox->setCurrentIndex(comboBox->findData(view.windowLength));
    });
    return comboBox;
}

/// Edits one `end` of the level range, and pushes the other away where they would come too close.
QSpinBox* createLevelControl(ViewStateStore& viewState, double ValueRange::* end)
{
    constexpr int minSpan = RepairViewState::minLevelSpanDb;
    const bool isLow = end == &ValueRange::low;
    QSpinBox* spinBox =
        isLow ? setWidgetNames(new QSpinBox, "minLevel", Tr::tr("Lowest level of the color scale"))
              : setWidgetNames(new QSpinBox, "maxLevel", Tr::tr("Highest level of the color scale"));
    spinBox->setRange(qRound(RepairViewState::levelLimitsDb.low) + (isLow ? 0 : minSpan),
                      qRound(RepairViewState::levelLimitsDb.high) - (isLow ? minSpan : 0));
    spinBox->setSingleStep(5);
    spinBox->setKeyboardTracking(false);
    spinBox->setToolTip(spinBox->accessibleName());
    QObject::connect(spinBox, &QSpinBox::valueChanged, &viewState, [&viewState, isLow](double levelDb) {
        editRepairView(viewState, [&](RepairViewState& view) {
            const auto [low, high] = view.levelRangeDb;
            view.levelRangeDb = isLow ? ValueRange{levelDb, std::max(high, levelDb + minSpan)}
                                      : ValueRange{std::min(low, levelDb - minSpan), levelDb};
        });
    });
    followRepairView(viewState, spinBox,
                     [=](const RepairViewState& view) { spinBox->setValue(qRound(view.levelRangeDb.*end)); });
    return spinBox;
}

} // namespace

QWidget* createSignalSelector(ViewStateStore& viewState)
{
    auto* selector = new QWidget;
    selector->setStyleSheet(
        QString("QToolButton { border: 1px solid %1; padding: 2px 6px; background: %2 }"
                "QToolButton:hover, QToolButton:focus { border-color: %3 }"
                "QToolButton:checked { background: %3; border-color: %3; color: white }"
                "#original { border-top-left-radius: 4px; border-bottom-left-radius: 4px }"
                "#repaired { border-left: none; border-right: none }"
                "#difference { border-top-right-radius: 4px; border-bottom-right-radius: 4px }")
            .arg(theme::getLineColor().name(), theme::getBackgroundColor().name(),
                 theme::getAccentColor().name()));
    auto* layout = new QHBoxLayout(selector);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    const QStringList toolTips{Tr::tr("Show and play the audio as recorded (O)"),
                               Tr::tr("Show and play the repair, including the faults still to review (R)"),
                               Tr::tr("Show and play what the repair changes (D)")};
    for (const RepairSignal signal : getEnumValues<RepairSignal>()) {
        auto* button = new QToolButton;
        button->setObjectName(getEnumName(signal));
        button->setText(getDisplayName(signal));
        button->setToolTip(toolTips[std::to_underlying(signal)]);
        button->setFont(theme::getSmallFont());
        button->setCheckable(true);
        layout->addWidget(button);
        QObject::connect(button, &QToolButton::clicked, &viewState, [&viewState, button, signal] {
            button->setChecked(true);
            editRepairView(viewState, [&](RepairViewState& view) { view.signal = signal; });
        });
        followRepairView(viewState, button,
                         [=](const RepairViewState& view) { button->setChecked(view.signal == signal); });
    }
    return selector;
}

QWidget* createDisplayToolBar(ViewStateStore& viewState)
{
    auto* toolBar = new QWidget;
    toolBar->setFont(theme::getSmallFont());
    auto* layout = new QHBoxLayout(toolBar);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto addCaption = [&](const QString& text) {
        QLabel* label = theme::createCaptionLabel(text);
        label->setWordWrap(false);
        layout->addWidget(label);
    };
    const auto addControl = [&](const QString& caption, QWidget* control) {
        layout->addSpacing(layout->count() > 0 ? 8 : 0);
        addCaption(caption);
        layout->addWidget(control);
    };
    addControl(Tr::tr("Show"), createEnumControl(viewState, "laneContent", Tr::tr("Content of the lanes"),
                                                 &RepairViewState::laneContent));
    addControl(Tr::tr("Axis"), createEnumControl(viewState, "frequencyScale", Tr::tr("Frequency axis"),
                                                 &RepairViewState::frequencyScale));
    addControl(Tr::tr("Window"), createWindowControl(viewState));
    addControl(Tr::tr("Range"), createLevelControl(viewState, &ValueRange::low));
    addCaption("–");
    layout->addWidget(createLevelControl(viewState, &ValueRange::high));
    addCaption("dBFS");

    QToolButton* enlargeButton =
        createIconButton("enlargeChannel", Tr::tr("Show only the selected channel (I)"), IconId::Enlarge);
    enlargeButton->setCheckable(true);
    QObject::connect(enlargeButton, &QToolButton::clicked, &viewState, [&viewState](bool isChecked) {
        editRepairView(viewState, [&](RepairViewState& view) { view.showsOneChannel = isChecked; });
    });
    followRepairView(viewState, enlargeButton,
                     [=](const RepairViewState& view) { enlargeButton->setChecked(view.showsOneChannel); });
    layout->addSpacing(4);
    layout->addWidget(enlargeButton);
    return toolBar;
}

} // namespace micmend
