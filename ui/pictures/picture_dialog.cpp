#include "ui/pictures/picture_dialog.h"

#include "core/run/job.h"
#include "core/support/files.h"
#include "ui/document/session.h"
#include "ui/pictures/film_writer.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>

namespace lifebench {

PictureDialog::PictureDialog(std::shared_ptr<const Footage> footage, Session& session, QWidget* parent)
    : ShotDialog(std::move(footage), session, longestPictureSide, parent) {
    setWindowTitle(tr("Save Picture"));
    offerTransparency();
    addButton(tr("&Save…"), tr("Save the picture as a PNG file."), [this] { save(); });
    addButton(tr("C&opy"), tr("Put the picture on the clipboard."), [this] { copy(); });
}

void PictureDialog::save() {
    const QString path =
        askWhereToSave(this, tr("Save Picture"), session().document().preset().name, {{tr("PNG picture"), "png"}}).path;
    if (path.isEmpty()) {
        return;
    }
    produce(path, tr("The picture was not saved."), [footage = footage(), framing = framing(), path](Job& job) {
        const QImage picture = footage->still(framing, job);
        const QByteArray bytes = picture.isNull() ? QByteArray() : pngBytes(picture);
        if (job.isCancelled()) {
            return false;
        }
        writeFile(path, bytes);
        return true;
    });
}

void PictureDialog::copy() {
    produce({}, tr("The picture was not copied."), [footage = footage(), framing = framing()](Job& job) {
        QImage picture = footage->still(framing, job);
        if (picture.isNull()) {
            return false;
        }
        picture.setDevicePixelRatio(1);
        QMetaObject::invokeMethod(qApp, [picture] { QApplication::clipboard()->setImage(picture); });
        return true;
    });
}

} // namespace lifebench
