#include "app/gui/tutorial/GroundTruthCover.h"

#include "app/gui/tutorial/OverlayWidget.h"

#include <QLabel>

namespace micmend {

void addGroundTruthCover(QWidget& page, const ViewStateStore& viewState)
{
    auto* cover = new OverlayWidget<QLabel>(&page);
    cover->setObjectName("groundTruthCover");
    cover->setText(Tr::tr("These scores require the ground truth, which is hidden. Press T to show it."));
    cover->setAlignment(Qt::AlignCenter);
    cover->setAutoFillBackground(true);
    cover->setAttribute(Qt::WA_NoMousePropagation);
    QObject::connect(&viewState, &ViewStateStore::stateChanged, cover,
                     [cover, &viewState] { cover->setVisible(viewState.getState().hidesGroundTruth); });
}

} // namespace micmend
