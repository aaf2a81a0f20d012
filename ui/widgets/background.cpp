#include "ui/widgets/background.h"

#include "ui/widgets/background_pool.h"
#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QEventLoopLocker>
#include <QFutureWatcher>
#include <QPointer>
#include <QProgressDialog>

namespace lifebench {
namespace {

QProgressDialog* waitingDialog(QWidget* parent, const QString& activity) {
    auto* dialog = new QProgressDialog(parent);
    dialog->setLabelText(activity);
    dialog->setRange(0, 0);
    dialog->setMinimumDuration(500);
    dialog->setValue(0);
    return dialog;
}

/// `done` gets the message of whatever `work` threw, unless `owner` has gone by then.
void startWatched(QObject* owner, std::function<void()> work, std::function<void(const QString&)> done) {
    auto* watcher = new QFutureWatcher<QString>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [watcher, done = std::move(done)] {
        const QString error = watcher->result();
        watcher->deleteLater();
        done(error);
    });
    watcher->setFuture(inBackground([work = std::move(work)] { return errorOf(work); }));
}

} // namespace

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

void runInBackground(QWidget* parent, const QString& activity, std::function<void()> work,
                     std::function<void(const QString&)> done, const std::shared_ptr<Interrupt>& interrupt) {
    QProgressDialog* dialog = waitingDialog(parent, activity);
    if (interrupt) {
        QObject::connect(dialog, &QProgressDialog::canceled, [interrupt] { interrupt->request(); });
        QObject::connect(dialog, &QObject::destroyed, [interrupt] { interrupt->request(); });
    }
    startWatched(dialog, std::move(work), [dialog, done = std::move(done)](const QString& error) {
        const bool wanted = !dialog->wasCanceled();
        dialog->reset();
        if (wanted) {
            done(error);
        }
        dialog->deleteLater();
    });
}

void writeInBackground(QWidget* parent, const QString& failure, std::function<void()> work,
                       std::function<void()> onSuccess) {
    const QPointer dialog = waitingDialog(parent, QCoreApplication::translate("lifebench::Background", "Saving…"));
    dialog->setCancelButton(nullptr);
    // With the lock, closing the last window does not end the program before the outcome is known.
    startWatched(QCoreApplication::instance(), std::move(work),
                 [dialog, failure, onSuccess = std::move(onSuccess),
                  lock = std::make_shared<QEventLoopLocker>()](const QString& error) {
                     if (dialog) {
                         dialog->reset();
                         dialog->deleteLater();
                     }
                     if (!error.isEmpty()) {
                         showError(dialog ? dialog->parentWidget() : nullptr, failure, error);
                     } else if (dialog) {
                         onSuccess();
                     }
                 });
}

} // namespace lifebench
