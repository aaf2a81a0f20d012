#pragma once

#include "ui/compare/analysis/analysis.h"
#include "ui/compare/viewing.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace lifebench {
class TableView;
}

namespace lifebench::lab {

/// One table of an analysis, with its caption.
class TablePage : public QWidget {
    Q_OBJECT
public:
    explicit TablePage(Viewing& viewing);

    /// `matching` tells for each arm of the experiment whether its results still match the form. Arms beyond its end
    /// do.
    void setAnalysis(std::shared_ptr<const Analysis> analysis, std::vector<bool> matching);

Q_SIGNALS:
    void runChosen(std::size_t run);

private:
    [[nodiscard]] const Analysis::Table& shown() const;
    void refresh();
    void save();

    Viewing& m_viewing;
    std::shared_ptr<const Analysis> m_analysis;
    std::vector<bool> m_matching;
    QComboBox* m_choice;
    QLabel* m_hint;
    QToolButton* m_export;
    TableView* m_table;
    QLabel* m_caption;
};

} // namespace lifebench::lab
