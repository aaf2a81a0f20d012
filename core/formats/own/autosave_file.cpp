#include "core/formats/own/autosave_file.h"

#include "core/formats/own/envelope.h"
#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "core/support/packed.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

#include <algorithm>
#include <utility>

namespace lifebench {
namespace {

constexpr QByteArrayView autosaveSignature = "lifebench autosave 1\n";

/// The bytes of each part. The first is a saved run whose state and history are empty.
struct PartSizes {
    qint64 head;
    qint64 state;
    qint64 history;
};

} // namespace

std::shared_ptr<AutosaveFile> AutosaveFile::create(const QString& folder, QStringView suffix) {
    return std::make_shared<AutosaveFile>(
        QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + suffix.toString()));
}

std::vector<std::shared_ptr<AutosaveFile>> AutosaveFile::claimAbandoned(const QString& folder, QStringView suffix) {
    std::vector<std::shared_ptr<AutosaveFile>> files;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({u'*' + suffix.toString()}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto file = std::make_shared<AutosaveFile>(entry.filePath());
        if (file->m_lock.tryLock(0) && QFile::exists(file->path())) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

AutosaveFile::AutosaveFile(const QString& path) : m_path(path), m_lock(path + ".lock") {
    m_lock.setStaleLockTime(0); // By default, half a minute of age would count as abandonment.
}

QDateTime AutosaveFile::time() const {
    return QFileInfo(m_path).lastModified();
}

void AutosaveFile::claim() {
    const QString folder = QFileInfo(m_path).path();
    makeFolder(folder);
    if (!m_lock.isLocked() && !m_lock.tryLock(0)) {
        throw Error(Core::tr("%1: no file can be made in this folder").arg(folder));
    }
}

void AutosaveFile::write(const QByteArray& bytes) {
    claim();
    writeFile(m_path, bytes);
}

void AutosaveFile::write(const RunRecord& record) {
    claim();
    RunRecord bare = record;
    bare.state.clear();
    bare.history = History({.columns = record.history.columns, .cells = {}});
    const QByteArray head = runFile(bare);
    const qint64 cells = static_cast<qint64>(record.history.rowCount()) * record.history.columns.size();
    QByteArray opening = autosaveSignature.toByteArray();
    pack(opening, PartSizes{head.size(), record.state.size(), cells * qint64{sizeof(double)}});
    writePieces(m_path, [&](const Sink& put) {
        put(opening + head);
        put(record.state);
        record.history.visit([&](std::span<const double> part) {
            put({reinterpret_cast<const char*>(part.data()), static_cast<qsizetype>(part.size_bytes())});
        });
    });
}

RunRecord AutosaveFile::read() const {
    RunRecord record = recordIn(readFile(m_path));
    const Run restored(record); // This shows a bad state now, while the open document is still untouched.
    return record;
}

RunRecord AutosaveFile::recordIn(QByteArrayView bytes) {
    QByteArrayView rest = bytes;
    const auto take = [&](qint64 size) {
        requireSoundState(size >= 0 && size <= rest.size());
        return std::exchange(rest, rest.sliced(size)).first(size);
    };
    requireSoundState(take(autosaveSignature.size()) == autosaveSignature);
    const auto sizes = Unpacker(take(sizeof(PartSizes))).take<PartSizes>();
    const QJsonObject head = QJsonDocument::fromJson(take(sizes.head).toByteArray()).object();
    requireSoundState(!head.isEmpty() && envelopeKind(head) == u"run");
    RunRecord record = runFromJson(head);
    record.state = take(sizes.state).toByteArray();
    requireSoundState(rest.size() == sizes.history);
    std::vector<double> cells(static_cast<std::size_t>(rest.size()) / sizeof(double));
    std::copy_n(rest.data(), cells.size() * sizeof(double), reinterpret_cast<char*>(cells.data()));
    record.history = storedHistory(head["history"]["columns"].toArray(), cells, record.start);
    return record;
}

void AutosaveFile::remove() {
    if (m_lock.isLocked()) {
        QFile::remove(m_path);
        m_lock.unlock();
    }
}

QString AutosaveFile::setAside() {
    const QString aside = m_path + ".unreadable";
    return QFile::rename(m_path, aside) ? aside : m_path;
}

} // namespace lifebench
