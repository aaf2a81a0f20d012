#pragma once

#include "ui/document/parameter_form.h"

class QTabBar;

namespace lifebench {

/// The form of a world's settings, under a tab for each of its pages.
class SettingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit SettingsPanel(Document& document);

    void setPage(ParameterForm::Page page);

private:
    QTabBar* m_tabs;
    ParameterForm* m_form;
};

} // namespace lifebench
