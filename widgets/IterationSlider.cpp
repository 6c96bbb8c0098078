#include "widgets/IterationSlider.h"

#include "widgets/Icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <algorithm>

namespace micmend {

IterationSlider::IterationSlider(QWidget* parent)
    : QWidget(parent), m_playButton(createIconButton("play", tr("Play the iterations (P)"), IconId::Play)),
      m_slider(new QSlider(Qt::Horizontal)), m_label(new QLabel)
{
    QToolButton* previousButton =
        createIconButton("previous", tr("Previous iteration (,)"), IconId::Previous);
    QToolButton* nextButton = createIconButton("next", tr("Next iteration (.)"), IconId::Next);
    m_slider->setAccessibleName(tr("Iteration"));
    m_slider->setPageStep(5);
    m_label->setToolTip(
        tr("Iteration 0 is the initial estimate. Each later iteration applies the method once."));
    m_label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 8, 0);
    layout->setSpacing(2);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{previousButton, m_playButton, nextButton, m_slider, m_label})
        layout->addWidget(widget);

    m_timer.setInterval(180);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        stepIterations(1);
        setPlaying(m_slider->value() < m_slider->maximum());
    });
    connect(previousButton, &QToolButton::clicked, this, [this] { stepIterations(-1); });
    connect(nextButton, &QToolButton::clicked, this, [this] { stepIterations(1); });
    connect(m_playButton, &QToolButton::clicked, this, &IterationSlider::togglePlayback);
    connect(m_slider, &QSlider::valueChanged, this, &IterationSlider::iterationSelected);
    setPlaying(false);
    setPosition(0, 0);
}

void IterationSlider::setPosition(int iteration, int lastIteration)
{
    const QSignalBlocker signalBlocker(m_slider);
    m_slider->setRange(0, lastIteration);
    m_slider->setValue(iteration);
    // A fixed label size avoids a relayout and repaint of the entire window at each step.
    const QString widestNumber(QString::number(std::max(10, lastIteration)).size(), '8');
    m_label->setFixedSize(fontMetrics().size(0, tr("Iteration %1 of %2").arg(widestNumber, widestNumber)) +
                          QSize(8, 4));
    m_label->setText(tr("Iteration %1 of %2").arg(m_slider->value()).arg(lastIteration));
    setEnabled(lastIteration > 0);
}

void IterationSlider::stepIterations(int count)
{
    m_slider->setValue(m_slider->value() + count);
}

void IterationSlider::togglePlayback()
{
    if (!m_timer.isActive() && m_slider->value() == m_slider->maximum())
        m_slider->setValue(0);
    setPlaying(!m_timer.isActive());
}

void IterationSlider::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

void IterationSlider::setPlaying(bool isPlaying)
{
    if (!isPlaying)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
    m_playButton->setIcon(createIcon(isPlaying ? IconId::Pause : IconId::Play));
}

} // namespace micmend
