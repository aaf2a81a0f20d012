#pragma once

#include "ui/document/document.h"

#include <QScrollArea>

#include <list>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace lifebench {

/// An editor for every parameter and view setting that declares a group.
class ParameterForm : public QScrollArea {
    Q_OBJECT
public:
    /// A plan has no look, and no run that a change could restart.
    enum class Subject : std::uint8_t { World, Plan };

    explicit ParameterForm(Document& document, Subject subject = Subject::World);

    /// These parameters are set elsewhere, so their rows are hidden. The others are enabled if any of `variants` uses
    /// them.
    void setVaried(const QStringList& keys, std::vector<Parameters> variants);

private:
    struct Row {
        const ParameterSpec* spec;
        bool isViewSetting;
        QLabel* label;
        QWidget* editor;
        std::function<void(const Value&)> show;
        QWidget* field = nullptr; ///< The editor, or what holds it and its slider.
    };

    void addRows(const ParameterTable& table, bool areViewSettings);
    void addRow(const ParameterSpec& spec, bool isViewSetting);
    void addSlider(Row& row);
    void createEditor(Row& row);
    void offerChoices(QLineEdit& line, const Row& row);
    void commit(const Row& row, const std::function<Value()>& read, Gesture gesture);
    void changeList(const QString& text, const Change& change, const std::optional<Change>& waiting);
    void showProblem(QWidget* editor, const QString& message);
    void refresh();

    Document& m_document;
    Subject m_subject;
    QStringList m_variedKeys;
    std::vector<Parameters> m_variants;
    QFormLayout* m_form;
    QLabel* m_problem;
    std::optional<Change> m_waiting; ///< A list that was refused, and is still in its field.
    std::list<Row> m_rows;           ///< A list, because the editors' slots keep references.
};

} // namespace lifebench
