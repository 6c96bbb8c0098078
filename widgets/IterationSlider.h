#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace micmend {

/// A slider with step and play buttons that selects an iteration.
class IterationSlider : public QWidget {
    Q_OBJECT

public:
    explicit IterationSlider(QWidget* parent = nullptr);

    /// Sets the slider's value and maximum without emitting iterationSelected().
    void setPosition(int iteration, int lastIteration);

    void stepIterations(int count);
    void togglePlayback();

signals:
    void iterationSelected(int iteration);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool isPlaying);

    QToolButton* m_playButton;
    QSlider* m_slider;
    QLabel* m_label;
    QTimer m_timer;
};

} // namespace micmend
