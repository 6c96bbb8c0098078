#include "app/gui/mainwindow/RepairMenu.h"

#include "app/gui/export/TakesExport.h"
#include "app/gui/panels/QuestionDialog.h"
#include "app/gui/state/DisplayNames.h"
#include "app/gui/tabs/repair/RepairTab.h"

#include <QFileDialog>

namespace micmend {

RepairMenu::RepairMenu(MainWindow& window, AppState& appState)
    : QMenu(tr("Re&pair")), m_window(window), m_appState(appState)
{
    addReviewActions();
    addSeparator();
    addViewActions();
    addSeparator();
    addTakeActions();
    connect(&window.getRepairTab(), &RepairTab::exportRequested, this, &RepairMenu::exportTakes);
    connect(&appState.viewState, &ViewStateStore::stateChanged, this, &RepairMenu::updateActions);
    connect(&appState.review, &FaultReview::stateChanged, this, &RepairMenu::updateActions);
    connect(&appState.takes, &TakeList::takesChanged, this, &RepairMenu::updateActions);
}

void RepairMenu::addTabAction(const QString& text, const QList<QKeySequence>& keys,
                              const std::function<void()>& trigger, const std::function<bool()>& isAvailable)
{
    m_actions.push_back({addAction(text, this, trigger), keys, isAvailable});
}

void RepairMenu::addReviewActions()
{
    FaultReview* review = &m_appState.review;
    addTabAction(tr("Previous fault"), {Qt::Key_Comma}, [review] { review->stepItem(-1); });
    addTabAction(tr("Next fault"), {Qt::Key_Period}, [review] { review->stepItem(1); });
    addTabAction(
        tr("Accept the fault, or mark the selection"), {Qt::Key_Return, Qt::Key_Enter},
        [review] { review->acceptSelection(); }, [review] { return review->canAcceptSelection(); });
    addTabAction(tr("Accept all detected faults"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                 [review] { review->acceptAll(); });
    addTabAction(
        tr("Reject or remove the fault"), {Qt::Key_Delete}, [review] { review->rejectCurrentItem(); },
        [review] { return review->canRejectCurrentItem(); });
    addTabAction(tr("Select the visible segment"), {QKeySequence::SelectAll}, [this, review] {
        const int lastChannel = m_appState.document.getState().loadedRecording->recording->channels() - 1;
        review->selectRange(ChannelSpan{std::min(m_appState.viewState.getState().channel, lastChannel),
                                        m_appState.repairViewport.getTimeRange()});
    });
    addTabAction(
        tr("Clear the selection"), {Qt::Key_Escape}, [review] { review->selectRange(std::nullopt); },
        [review] { return review->getSelection().has_value(); });
}

void RepairMenu::addViewActions()
{
    ViewStateStore* viewState = &m_appState.viewState;
    for (const auto& [signal, key] : {std::pair(RepairSignal::Original, Qt::Key_O),
                                      {RepairSignal::Repaired, Qt::Key_R},
                                      {RepairSignal::Difference, Qt::Key_D}})
        addTabAction(tr("Show and play: %1").arg(getDisplayName(signal)), {key}, [viewState, signal] {
            viewState->updateState([&](ViewState& view) { view.repair.signal = signal; });
        });
    addTabAction(tr("Show only the selected channel"), {Qt::Key_I}, [viewState] {
        viewState->updateState(
            [](ViewState& view) { view.repair.showsOneChannel = !view.repair.showsOneChannel; });
    });
    addTabAction(
        tr("Zoom to the selection"), {Qt::Key_Z},
        [this] {
            const ValueRange seconds = m_appState.review.getSelection()->seconds;
            const double margin = 0.1 * seconds.getLength();
            m_appState.repairViewport.setVisibleRange({seconds.low - margin, seconds.high + margin},
                                                      m_appState.repairViewport.getBandRange());
        },
        [this] { return m_appState.review.getSelection().has_value(); });
}

void RepairMenu::addTakeActions()
{
    const TakeList* takes = &m_appState.takes;
    const auto addStepAction = [&](const QString& text, Qt::Key key, int direction) {
        // Unreadable takes are skipped, since they could not become the current one.
        const auto findTarget = [takes, direction]() -> std::optional<int> {
            const IndexRange indices{0, std::ssize(takes->getEntries())};
            for (int index = takes->getCurrentIndex() + direction; indices.containsIndex(index);
                 index += direction) {
                if (takes->getEntries()[index].errorMessage.isEmpty())
                    return index;
            }
            return std::nullopt;
        };
        addTabAction(
            text, {Qt::CTRL | key}, [this, findTarget] { m_appState.loader.openTake(*findTarget()); },
            [findTarget] { return findTarget().has_value(); });
    };
    addStepAction(tr("Previous take"), Qt::Key_Up, -1);
    addStepAction(tr("Next take"), Qt::Key_Down, 1);
    addTabAction(
        tr("Export all takes…"), {Qt::CTRL | Qt::Key_T}, [this] { exportTakes(); },
        [takes] { return takes->getCurrentIndex() >= 0 && takes->isCheckComplete(); });
}

void RepairMenu::updateActions()
{
    const bool isRepairTab = m_appState.viewState.getState().tab == Tab::Repair;
    if (std::exchange(m_hasKeys, isRepairTab) != isRepairTab)
        exchangeKeys(isRepairTab);
    for (const TabAction& entry : m_actions)
        entry.action->setEnabled(isRepairTab && m_appState.document.getState().loadedRecording &&
                                 entry.isAvailable());
}

void RepairMenu::exchangeKeys(bool isRepairTab)
{
    for (const TabAction& entry : m_actions)
        entry.action->setShortcuts({});
    for (const auto& [action, keys] : std::exchange(m_borrowedKeys, {}))
        action->setShortcuts(keys);
    if (!isRepairTab)
        return;
    for (QAction* action : parent()->findChildren<QAction*>()) {
        if (std::ranges::any_of(
                m_actions, [&](const TabAction& entry) { return entry.keys.contains(action->shortcut()); })) {
            m_borrowedKeys.emplace_back(action, action->shortcuts());
            action->setShortcuts({});
        }
    }
    for (const TabAction& entry : m_actions)
        entry.action->setShortcuts(entry.keys);
}

void RepairMenu::exportTakes()
{
    ExportRequest request{.kind = "takes", .path = {}};
    const TakesExport takesExport(m_appState.takes, m_appState.document.getState(), false);
    Index unreviewedCount = 0;
    for (const TakeEntry& entry : m_appState.takes.getEntries())
        unreviewedCount += std::ranges::count(entry.listItems(), ReviewStatus::Detected, &ReviewItem::status);
    if (unreviewedCount > 0) {
        const qsizetype answer = askQuestion(
            m_window, tr("Detected faults still to review: %1.").arg(unreviewedCount),
            tr("The report lists them in either case."), {tr("Repair them"), tr("Leave them"), tr("Cancel")});
        if (answer == 2)
            return;
        request.repairsUnreviewed = answer == 0;
    }
    request.path =
        QFileDialog::getExistingDirectory(&m_window, tr("Choose a directory for the repaired takes"));
    if (request.path.isEmpty())
        return;
    request.canOverwrite = std::ranges::any_of(takesExport.listPaths(request.path),
                                               [](const QString& path) { return QFile::exists(path); });
    if (!request.canOverwrite || askQuestion(m_window, tr("Replace the files of the same names?"),
                                             request.path, {tr("Replace"), tr("Cancel")}) == 0)
        m_window.getExporter().exportFile(request);
}

} // namespace micmend
