#include "app/gui/tabs/repair/MeasurementTabs.h"
#include "tests/support/TestUtils.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSignalSpy>
#include <QTabBar>

namespace micmend::test {

class MeasurementTabsTest : public QObject {
    Q_OBJECT

    struct Fixture {
        StatusReporter reporter;
        MeasurementTabs tabs{reporter};

        Fixture() { tabs.resize(900, 200); }

        template <typename Widget>
        Widget* findWidget(const QString& name)
        {
            if (!QTest::qWaitFor([&] { return !reporter.isBusy(); }, 300'000))
                throw Error("The measurement did not finish");
            return tabs.findChild<Widget*>(name);
        }

        std::vector<QStringList> getRows(const QString& name)
        {
            return findWidget<DataTable>(name)->getTableRows();
        }

        void clickTab(int index)
        {
            QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(index).center());
        }
    };

    /// Returns an array in which each channel is one sample later than the previous, and channel 3 is
    /// inverted.
    static MeasurementSource createSource(int channelCount)
    {
        AudioBuffer samples = generateArraySignal(2, channelCount);
        if (channelCount > 2)
            samples.col(2) *= -1;
        return {createMemoryRecording(samples, 16'000), {}, {"Boom", "Lav A"}, "Original"};
    }

private slots:
    void testPagesFollowControlsAndSelection()
    {
        Fixture fixture;
        MeasurementTabs& tabs = fixture.tabs;
        MeasurementSource source = createSource(4);
        tabs.setSource(source);
        QVERIFY(!fixture.reporter.isBusy()); // it is hidden
        tabs.show();
        const std::vector<QStringList> levels = fixture.getRows("levelTable");
        QCOMPARE(levels.size(), 5);
        QCOMPARE(levels[0][1], "Level (dBFS)");
        QCOMPARE(levels[2][0], "2 Lav A");
        VERIFY_NEAR(levels[1][1].toDouble() - levels[2][1].toDouble(), 0.7, 0.11);
        QCOMPARE(QStringList({levels[1].last(), levels[2].last(), levels[3].last()}),
                 QStringList({"reference", "normal", "inverted"}));

        const QSignalSpy settingsSpy(&tabs, &MeasurementTabs::settingsChanged);
        QTest::keyClick(fixture.findWidget<QCheckBox>("calibrated"), Qt::Key_Space);
        auto* calibrationBox = fixture.findWidget<QDoubleSpinBox>("calibration");
        calibrationBox->selectAll();
        QTest::keyClicks(calibrationBox, "100");
        QTest::keyClick(calibrationBox, Qt::Key_Return);
        QCOMPARE(settingsSpy.size(), 2);
        const std::vector<QStringList> calibrated = fixture.getRows("levelTable");
        QCOMPARE(calibrated[0][1], "Level (dB SPL)");
        VERIFY_NEAR(calibrated[1][1].toDouble(), levels[1][1].toDouble() + 100, 1e-6);
        QCOMPARE(calibrated[1][3], levels[1][3]); // the crest factor

        fixture.clickTab(1);
        QCOMPARE(fixture.findWidget<LinePlot>("spectrum")->getContent().curves.size(), 4);
        VERIFY_CONTAINS(fixture.findWidget<LinePlot>("thirdOctaves")->getContent().leftTitle, "dB SPL");

        fixture.clickTab(2);
        QCOMPARE(fixture.getRows("delayTable")[3], QStringList({"4", "0.188", "3.0", "normal"}));
        auto* referenceBox = fixture.findWidget<QComboBox>("referenceChannel");
        QVERIFY(referenceBox->isVisible());
        QTest::keyClick(referenceBox, Qt::Key_End);
        QCOMPARE(fixture.getRows("delayTable")[1][2], "-3.0");
        QVERIFY(fixture.findWidget<LinePlot>("coherence")->getContent().curves.at(0).values[1000] > 0.9);

        source.selection = {8000, 8010};
        tabs.setSource(source);
        VERIFY_CONTAINS(fixture.findWidget<QLabel>("measurementCaption")->text(), "Original · 0.500–0.501 s");
        QVERIFY(fixture.findWidget<LinePlot>("coherence")->getContent().curves.empty());
        tabs.setSource({});
        QCOMPARE(fixture.getRows("delayTable").size(), 1);
    }

    void testAnyChannelCountFits_data()
    {
        QTest::addColumn<int>("channelCount");
        for (const int count : {1, 2, 6, 64})
            QTest::addRow("%d", count) << count;
    }
    void testAnyChannelCountFits()
    {
        QFETCH(int, channelCount);
        theme::applySettings({channelCount == 6 ? theme::ColorScheme::Dark : theme::ColorScheme::Light});
        Fixture fixture;
        fixture.tabs.show();
        fixture.tabs.setSource(createSource(channelCount));
        fixture.tabs.selectChannel(0);
        QCOMPARE(fixture.tabs.getSettings().referenceChannel, 1);
        for (int page = 0; page < 3; ++page) {
            fixture.clickTab(page);
            QCOMPARE(fixture.findWidget<LinePlot>("spectrum")->getContent().curves.size(),
                     channelCount > 6 ? 2 : channelCount);
            QCOMPARE(fixture.tabs.width(), 900);
            if (const QString directory = qEnvironmentVariable("MICMEND_PICTURES"); !directory.isEmpty()) {
                QTest::qWait(50);
                fixture.tabs.grab().save(directory +
                                         QString("/measure-%1-%2.png").arg(channelCount).arg(page));
            }
        }
    }
};

REGISTER_TEST(MeasurementTabsTest)

} // namespace micmend::test

#include "MeasurementTabsTest.moc"
