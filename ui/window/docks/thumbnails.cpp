#include "ui/window/docks/thumbnails.h"

#include "core/formats/own/envelope.h"
#include "core/run/run.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "ui/pictures/film_writer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace lifebench {
namespace {

QString thumbnailName(Preset preset, QSize size) {
    preset.name.clear();
    preset.notes.clear();
    const QString maker =
        QStringLiteral("%1 %2 %3").arg(QCoreApplication::applicationVersion()).arg(engineRevision).arg(size.width());
    return QCryptographicHash::hash(presetFile(preset) + maker.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png";
}

void keepThumbnail(const QImage& image, const QString& path) {
    constexpr qsizetype mostKept = 1000;
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(".");
    writeFile(path, pngBytes(image));
    for (const QString& oldest : folder.entryList({"*.png"}, QDir::Files, QDir::Time).mid(mostKept)) {
        QFile::remove(folder.filePath(oldest));
    }
}

} // namespace

Thumbnails::Thumbnails(const ModelUi& ui, QSize size)
    : m_ui(ui), m_size(size),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails") {
    constexpr int headStartMilliseconds = 300;
    m_rest.setSingleShot(true);
    m_rest.start(headStartMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &Thumbnails::changed);
    connect(&m_drawing, &Task::ended, this, [this] { m_rest.start(static_cast<int>(m_sinceStart.elapsed() / 2)); });
}

Thumbnails::~Thumbnails() {
    m_drawing.cancel();
    m_limit->clear();
    m_limit->request();
}

QImage Thumbnails::of(const Preset& preset) {
    const QString path = m_folder + u'/' + thumbnailName(preset, m_size);
    QImage image = m_drawn.value(path);
    if (!m_drawn.contains(path) && !image.load(path, "PNG") && !m_drawing.isBusy() && !m_rest.isActive()) {
        draw(preset, path);
    }
    return image;
}

void Thumbnails::draw(const Preset& preset, const QString& path) {
    m_sinceStart.start();
    // A huge world is drawn as far as it has got by then.
    m_limit->clear();
    m_limit->request(std::chrono::seconds(10));
    const auto work = [&ui = m_ui, size = m_size, limit = m_limit, preset, path](const Job& job) {
        QImage image;
        withThreads(1, [&] { image = ui.thumbnail(preset, size, *limit); });
        if (!job.isCancelled()) {
            std::ignore = errorOf([&] { keepThumbnail(image, path); }); // It is drawn again at the next start.
        }
        return image;
    };
    m_drawn.insert(path, {}); // One that fails is not tried again.
    m_drawing.start(work, [this, path](const QImage& image) {
        m_drawn.insert(path, image);
        Q_EMIT changed();
    });
}

} // namespace lifebench
