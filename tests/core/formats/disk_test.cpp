#include "core/formats/open.h"
#include "core/formats/own/run_file.h"
#include "core/support/files.h"
#include "core/support/folder_lock.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QLockFile>
#include <QTemporaryDir>

namespace lifebench::testing {

class DiskTest : public QObject {
    Q_OBJECT

    /// As a program on another machine leaves it, whose process cannot be asked after.
    static void leaveLock(const QString& path, int ageInSeconds) {
        writeFile(path, "1\nlifebench-cli\nanother-node\n0123456789abcdef\nanother-boot\n");
        setAge(path, ageInSeconds);
    }

    static void setAge(const QString& path, int seconds) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFileDevice::FileModificationTime));
    }

    static QString locking(const QString& folder) {
        return refusal([&] { const FolderLock lock(folder); });
    }

private Q_SLOTS:
    void anAbandonedLockExpires() {
        const QTemporaryDir folder;
        leaveLock(folder.filePath(".lock"), 20);
        VERIFY_CONTAINS(locking(folder.path()), "another run is using it");
        leaveLock(folder.filePath(".lock"), 70);
        QCOMPARE(locking(folder.path()), "(accepted)");
    }

    void aCloneWithThisMachinesIdIsJudgedByAge() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(".lock");
        writeFile(path, "99999999\nlifebench-cli\nclone\n" + QSysInfo::machineUniqueId() + "\nanother-boot\n");
        VERIFY_CONTAINS(locking(folder.path()), "on \"clone\"");
        VERIFY_CONTAINS(locking(folder.path()), "delete " + path);
        setAge(path, 70);
        QCOMPARE(locking(folder.path()), "(accepted)");
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void aLockExpiresThoughTheSystemStillHoldsIt() {
        const QTemporaryDir folder;
        QLockFile held(folder.filePath(".lock"));
        QVERIFY(held.tryLock());
        VERIFY_CONTAINS(locking(folder.path()), "another run is using it");
        setAge(held.fileName(), 70);
        QCOMPARE(locking(folder.path()), "(accepted)");
    }

    void aReplacedFileKeepsItsLinkAndPermissions() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        QVERIFY(QFile::link("file", folder.filePath("link")));
        writeFile(folder.filePath("link"), "first");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions permissions = QFile::permissions(path);
        writeFile(folder.filePath("link"), "second");
        QCOMPARE(readFile(path), "second");
        QCOMPARE(QFile::permissions(path), permissions);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"file", "link"}));
    }

    void aLiveLockStaysFreshAndHolds() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(".lock");
        const FolderLock lock(folder.path(), std::chrono::milliseconds(600));
        setAge(path, 3600);
        VERIFY_CONTAINS(locking(folder.path()), "another run is using it");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) < 600, 60'000);
    }

    void failuresGiveTheSystemsReason() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "text");
        const auto reasonOf = [](std::errc code) {
            return QString::fromStdString(std::make_error_code(code).message());
        };
        VERIFY_CONTAINS(locking(folder.filePath("file/within")), reasonOf(std::errc::not_a_directory));
        try {
            appendToFile("/dev/full", "line");
            QFAIL("It was written");
        } catch (const Error& error) {
            VERIFY_CONTAINS(error.message(), reasonOf(std::errc::no_space_on_device));
        }
    }

    void aLargeRunIsPlainJsonAndOpensHoweverItIsSavedAgain() {
        Preset preset = uniformScene(30'000);
        preset.notes = "\"data\": \"" + QString(70'000, u'A') + '"';
        const RunRecord record = Run(preset).record();
        const QTemporaryDir folder;
        writeRun(folder.filePath("run.json"), record);
        const QByteArray file = readFile(folder.filePath("run.json"));
        const QJsonDocument json = QJsonDocument::fromJson(file);
        QCOMPARE(json["state"]["data"].toString(), record.state.toBase64());
        for (const QByteArray& bytes :
             {file, json.toJson(QJsonDocument::Compact), QByteArray(file).replace("/", "\\/")}) {
            const RunRecord read = openBytes(bytes, {}).run.value();
            QVERIFY(read.state == record.state && read.start.notes == preset.notes);
        }
        QByteArray damaged = file;
        char& letter = damaged[damaged.size() / 2];
        letter = letter == 'A' ? 'B' : 'A';
        VERIFY_CONTAINS(refusal([&] { openBytes(damaged, {}); }), "does not match its checksum");
    }
};

LIFEBENCH_SUITE(DiskTest)

} // namespace lifebench::testing

#include "disk_test.moc"
