#include "ui/widgets/tasks/background.h"

#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QEventLoopLocker>
#include <QPointer>
#include <QProgressDialog>

namespace lifebench {
namespace {

QProgressDialog* waitingDialog(QWidget* parent, const QString& activity, const Task& task) {
    auto* dialog = new QProgressDialog(parent);
    dialog->setLabelText(activity);
    dialog->setRange(0, 0);
    dialog->setMinimumDuration(500);
    dialog->setValue(0);
    QObject::connect(&task, &Task::ended, dialog, &QProgressDialog::reset);
    QObject::connect(&task, &Task::ended, dialog, &QObject::deleteLater);
    return dialog;
}

} // namespace

Task::OnError shownAs(const QString& failure, QWidget* parent) {
    return [failure, parent, last = std::make_shared<QString>()](const QString& message) {
        if (std::exchange(*last, message) != message) {
            showError(parent, failure, message);
        }
    };
}

Task& taskWithDialog(QWidget* parent, const QString& activity, Task::OnError onError) {
    auto* task = new Task(std::move(onError));
    QProgressDialog* dialog = waitingDialog(parent, activity, *task);
    task->setParent(dialog);
    QObject::connect(dialog, &QProgressDialog::canceled, task, &Task::cancel);
    return *task;
}

void writeInBackground(QWidget* parent, const QString& failure, std::function<void()> work,
                       std::function<void()> onSuccess) {
    // With the lock, closing the last window does not end the program before the outcome is known.
    auto* task = new Task([owner = QPointer(parent), failure, lock = std::make_shared<QEventLoopLocker>()](
                              const QString& error) { showError(owner, failure, error); });
    QObject::connect(task, &Task::ended, task, &QObject::deleteLater);
    waitingDialog(parent, QCoreApplication::translate("lifebench::Background", "Saving…"), *task)
        ->setCancelButton(nullptr);
    task->start([work = std::move(work)](Job& /*job*/) { work(); },
                [owner = QPointer(parent), onSuccess = std::move(onSuccess)] {
                    if (owner) {
                        onSuccess();
                    }
                });
}

} // namespace lifebench
