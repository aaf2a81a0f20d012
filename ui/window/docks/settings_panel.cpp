#include "ui/window/docks/settings_panel.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace lifebench {

SettingsPanel::SettingsPanel(Document& document) : m_tabs(new QTabBar), m_form(new ParameterForm(document)) {
    m_tabs->setObjectName("settingsPages");
    m_tabs->setAccessibleName(tr("Settings shown"));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    // In the order of ParameterForm::Page.
    m_tabs->setTabToolTip(m_tabs->addTab(tr("Main settings")), tr("The few settings that matter most."));
    m_tabs->setTabToolTip(m_tabs->addTab(tr("More…")), tr("The seed, and every setting that acts on this world."));
    if (m_form->hasLook()) {
        m_tabs->setTabToolTip(m_tabs->addTab(tr("Look")), tr("How the world is drawn. It never changes a result."));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_tabs);
    column->addWidget(m_form, 1);
    setMinimumWidth(24 * fontInfo().pixelSize()); // The form cannot scroll sideways, so another dock must give way.
    m_form->setPage(ParameterForm::Page::Main);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { m_form->setPage(static_cast<ParameterForm::Page>(tab)); });
}

void SettingsPanel::setPage(ParameterForm::Page page) {
    m_tabs->setCurrentIndex(static_cast<int>(page));
}

} // namespace lifebench
