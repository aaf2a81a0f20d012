#pragma once

#include "ui/document/document.h"

#include <QScrollArea>

#include <list>

class QFormLayout;
class QLabel;

namespace lifebench {

/// An editor for every parameter and view setting that declares a group.
class ParameterForm : public QScrollArea {
    Q_OBJECT
public:
    explicit ParameterForm(Document& document);

private:
    struct Row {
        const ParameterSpec* spec;
        bool isViewSetting;
        QLabel* label;
        QWidget* editor;
        std::function<void(const Value&)> show;
    };

    void addRows(const ParameterTable& table, bool areViewSettings);
    void createEditor(Row& row);
    void commit(const Row& row, const std::function<Value()>& read, Gesture gesture);
    void showProblem(QWidget* editor, const QString& message);
    void refresh();

    Document& m_document;
    QFormLayout* m_form;
    QLabel* m_problem;
    std::list<Row> m_rows; ///< A list, because the editors' slots keep references.
};

} // namespace lifebench
