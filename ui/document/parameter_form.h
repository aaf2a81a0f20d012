#pragma once

#include "ui/document/document.h"

#include <QScrollArea>

#include <list>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace lifebench {

/// An editor for every parameter and view setting that declares a group, and has an effect on the present world.
class ParameterForm : public QScrollArea {
    Q_OBJECT
public:
    /// A plan has no look, and no run that a change could restart.
    enum class Subject : std::uint8_t { World, Plan };

    /// The parameters that lead, all parameters, or the view settings.
    enum class Page : std::uint8_t { Main, All, Look };

    explicit ParameterForm(Document& document, Subject subject = Subject::World);
    /// Only the rows of these parameters and view settings. A key that has none is passed over.
    ParameterForm(Document& document, const QStringList& onlyKeys);

    /// These parameters are set elsewhere, so their rows are hidden. The others are shown if any of `variants` uses
    /// them.
    void setVaried(const QStringList& keys, std::vector<Parameters> variants);

    void setPage(Page page);
    [[nodiscard]] bool hasLook() const;

private:
    struct Row {
        const ParameterSpec* spec;
        bool isViewSetting;
        QLabel* label;
        QWidget* editor;
        std::function<void(const Value&)> show;
        QWidget* field = nullptr; ///< The editor, or what holds it and its slider.
        int line = 0;
        QLabel* heading = nullptr;
    };

    void addRows(const ParameterTable& table, bool areViewSettings);
    void addSeed();
    void addFixture(Page page, QWidget* widget, int line, int column, int span = 1);
    [[nodiscard]] bool isShown(const Row& row) const;
    void showRows();
    void addRow(const ParameterSpec& spec, bool isViewSetting);
    void addSlider(Row& row);
    void createEditor(Row& row);
    void offerChoices(QLineEdit& line, const Row& row);
    void commit(const Row& row, const std::function<Value()>& read, Gesture gesture);
    void changeList(const QString& text, const Change& change, const std::optional<Change>& waiting);
    [[nodiscard]] int nextLine() const;
    void showProblem(const Row& row, const QString& message);
    void refresh();

    Document& m_document;
    Subject m_subject;
    Page m_page = Page::All;
    QList<std::pair<QWidget*, Page>> m_fixtures; ///< What a page has beside its rows.
    std::optional<QStringList> m_onlyKeys;
    QStringList m_variedKeys;
    std::vector<Parameters> m_variants;
    QGridLayout*
        m_grid; ///< The QFormLayout of Qt 6.4 writes out of bounds if it has hidden rows and a label that wraps.
    QLabel* m_problem;
    std::optional<Change> m_waiting; ///< A list that was refused, and is still in its field.
    std::list<Row> m_rows;           ///< A list, because the editors' slots keep references.
};

} // namespace lifebench
