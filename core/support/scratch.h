#pragma once

#include <QString>

namespace lifebench {

/// A hidden name for a file or folder that is being made. Whatever has the name is removed with this object. The name
/// tells which process owns it, so what a kill leaves behind goes when another process first needs one in that folder.
class Scratch {
public:
    explicit Scratch(const QString& folder);
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    [[nodiscard]] const QString& path() const { return m_path; }

    /// Gives what was made its real name in one move. Returns the system's reason if that fails.
    [[nodiscard]] QString moveTo(const QString& target) const;

    /// For a process that is about to end without running its destructors.
    static void removeAll();

private:
    QString m_path;
};

} // namespace lifebench
