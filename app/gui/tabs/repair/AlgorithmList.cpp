#include "app/gui/tabs/repair/AlgorithmList.h"

#include "app/gui/state/DocumentRepair.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRadioButton>

namespace micmend {
namespace {

/// Returns the name of the algorithm of `plan` as listAlgorithmChoices() has it; empty if `plan` is null.
QString getChoiceName(const RepairPlan* plan)
{
    if (plan == nullptr)
        return {};
    return plan->algorithm.isEmpty() ? QString(noRepairName) : plan->algorithm;
}

/// Returns NaN if neither plan validated the algorithm `name`.
double findExpectedSnrDb(const QString& name, std::initializer_list<const RepairPlan*> plans)
{
    for (const RepairPlan* plan : plans) {
        if (const double snrDb =
                plan != nullptr ? plan->getExpectedSnrDb(name == noRepairName ? QString() : name) : qQNaN();
            !std::isnan(snrDb))
            return snrDb;
    }
    return qQNaN();
}

} // namespace

/// A radio button with a figure at its right and a bar below its text.
class AlgorithmList::Row : public QRadioButton {
public:
    using QRadioButton::QRadioButton;

    void setResult(const QString& figure, double barFraction)
    {
        m_figure = figure;
        m_barFraction = barFraction;
        setAccessibleDescription(figure);
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, QRadioButton::sizeHint().height() + 12}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }

    void paintEvent(QPaintEvent* event) override
    {
        QRadioButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(theme::getSmallFont());
        painter.setPen(isChecked() ? theme::getTextColor() : theme::getMutedTextColor());
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, m_figure);
        if (std::isnan(m_barFraction))
            return;
        constexpr int indent = 19;
        const QRectF track(indent, height() - 5, width() - indent, 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::applyOpacity(theme::getLineColor(), 0.6));
        painter.drawRoundedRect(track, 2, 2);
        painter.setBrush(isChecked() ? theme::getRecoveredColor() : theme::getMutedTextColor());
        painter.drawRoundedRect(
            QRectF(track.topLeft(), QSizeF(std::max(4.0, m_barFraction * track.width()), 4)), 2, 2);
    }

private:
    QString m_figure;
    double m_barFraction = 0; ///< NaN draws no bar
};

AlgorithmList::AlgorithmList()
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const QString& name : listAlgorithmChoices({})) {
        Row* row = m_rows[name] = new Row(getAlgorithmDisplayName(name));
        row->setObjectName("algorithm-" + name);
        row->setAutoExclusive(false); // none is checked until the plan is known
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->setToolTip(theme::escapeToolTip(getAlgorithmDescription(name)));
        layout->addWidget(row);
        connect(row, &QRadioButton::clicked, this, [this, row, name] {
            row->setChecked(true);
            emit algorithmSelected(name == m_automaticAlgorithm ? QString() : name);
        });
    }
}

void AlgorithmList::showFault(const Fault& fault, const RepairPlan* automaticPlan, const RepairPlan* plan)
{
    constexpr double maxBarDb = 60;
    // A choice equal to the automatic one is stored as none, unless the recovery method overrules that.
    const bool isOverruled = fault.algorithm.isEmpty() && getChoiceName(plan) != getChoiceName(automaticPlan);
    m_automaticAlgorithm = isOverruled ? QString() : getChoiceName(automaticPlan);

    Fault diagnosed = fault;
    diagnosed.kind = automaticPlan != nullptr ? automaticPlan->fault.kind : fault.kind;
    // Every algorithm but these would have to assume a kind.
    const QStringList choices =
        diagnosed.kind ? listAlgorithmChoices(diagnosed) : QStringList{reconstructionName, noRepairName};
    const QString selected = fault.algorithm.isEmpty() ? getChoiceName(plan) : fault.algorithm;
    const auto getSnrDb = [&](const QString& name) { return findExpectedSnrDb(name, {automaticPlan, plan}); };
    const auto formatDb = [](double value) { return QString::number(std::lround(value)).replace('-', u'−'); };
    ValueRange barRangeDb{0, 10};
    for (const QString& name : choices)
        barRangeDb = {std::fmin(barRangeDb.low, getSnrDb(name)),
                      std::fmin(maxBarDb, std::fmax(barRangeDb.high, getSnrDb(name)))};

    const double beforeDb = getSnrDb(noRepairName);
    for (const auto& [name, row] : m_rows) {
        const double snrDb = getSnrDb(name);
        const bool isPending = automaticPlan == nullptr;
        QString figure = isPending ? "…" : tr("not validated");
        if (!std::isnan(snrDb))
            figure =
                (name == noRepairName ? QString() : formatDb(beforeDb) + " → ") + formatDb(snrDb) + " dB";
        row->setVisible(choices.contains(name) || name == selected || !std::isnan(snrDb));
        row->setChecked(name == selected);
        row->setResult(figure, std::clamp((snrDb - barRangeDb.low) / barRangeDb.getLength(), 0.0, 1.0));
    }
}

} // namespace micmend
