#pragma once

#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/compare/compare_window.h"

class QComboBox;

namespace lifebench::testing {

/// The main window with Lab > Compare open, and ways to use that as a person does.
class CompareDriver : public Driver {
public:
    /// Opens Compare from this world.
    explicit CompareDriver(const Preset& world);

    lab::CompareWindow& compare() { return *m_compare; }

    template <typename Widget> Widget& part(const QString& name = {}) {
        auto* widget = m_compare->findChild<Widget*>(name);
        if (widget == nullptr) {
            qFatal("There is no such widget: %s", qPrintable(name));
        }
        return *widget;
    }

    /// Comes to Compare again, from this world.
    void arriveFrom(const Preset& world);

    lab::Experiment planned() { return part<lab::SetupPanel>().experiment(); }
    const lab::Analysis& analysis();
    const lab::Findings& findings() { return analysis().findings; }

    /// What is drawn of it on the present page, with a line for each sentence and cell.
    QString verdict();
    QString status();

    void push(const QString& text) { click(text, m_compare); }
    [[nodiscard]] bool offers(const QString& button) const;
    static void choose(QComboBox& box, const QString& text);
    void chooseStudy(const QString& name);
    void setSize(const QString& repeats, const QString& budget);
    void showPage(const QString& title);

    /// Ticks or clears an entry of the drop-down list with this name.
    void toggle(const QString& menu, const QString& entry);

    /// Clicks the button, and waits until all that the form asks for is on show.
    void runToTheEnd(const QString& button);

private:
    lab::CompareWindow* m_compare = nullptr;
};

} // namespace lifebench::testing
