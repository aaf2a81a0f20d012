#include "ui/widgets/background.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace lifebench {

void runInBackground(QWidget* parent, const QString& activity, std::function<void()> work,
                     std::function<void(const QString&)> done, const std::shared_ptr<Interrupt>& interrupt) {
    auto* dialog = new QProgressDialog(parent);
    dialog->setLabelText(activity);
    dialog->setRange(0, 0);
    dialog->setMinimumDuration(500);
    dialog->setValue(0);
    if (interrupt) {
        QObject::connect(dialog, &QProgressDialog::canceled, [interrupt] { interrupt->request(); });
        QObject::connect(dialog, &QObject::destroyed, [interrupt] { interrupt->request(); });
    }
    auto* watcher = new QFutureWatcher<QString>(dialog);
    QObject::connect(watcher, &QFutureWatcherBase::finished, dialog, [dialog, watcher, done = std::move(done)] {
        const bool wanted = !dialog->wasCanceled();
        const QString error = watcher->result();
        dialog->reset();
        if (wanted) {
            done(error);
        }
        dialog->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run([work = std::move(work)] {
        try {
            work();
            return QString();
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }));
}

} // namespace lifebench
