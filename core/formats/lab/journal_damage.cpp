#include "core/formats/lab/journal_damage.h"

#include "core/support/files.h"
#include "core/support/translatable.h"

namespace lifebench {

void JournalDamage::add(const QByteArray& line) {
    if (!line.trimmed().isEmpty()) {
        m_lines << line;
    }
}

QStringList JournalDamage::notices(const QString& path) const {
    if (m_lines.isEmpty()) {
        return {};
    }
    return {Core::tr("%1 is damaged, and only its intact lines are used. Lines that cannot be read: %2.")
                .arg(path, QString::number(m_lines.size()))};
}

void JournalDamage::keepBeside(const QString& path) const {
    for (const QByteArray& line : m_lines) {
        if (line.endsWith('\n')) {
            appendToFile(path + QStringLiteral(".damaged"), line);
        }
    }
}

} // namespace lifebench
