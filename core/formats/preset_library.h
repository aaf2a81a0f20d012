#pragma once

#include "core/run/preset.h"

#include <optional>

namespace lifebench {

/// The user's own presets, a file each in one folder. A file's name is random and never changes, so a preset's name
/// can be any text, and programs that share the folder never write over each other's presets.
class PresetLibrary {
public:
    struct Entry {
        QString path;
        std::optional<Preset> preset{}; ///< Unset if the file cannot be used.
        QString problem{};              ///< Why not.

        bool operator==(const Entry&) const = default;
    };

    explicit PresetLibrary(QString folder) : m_folder(std::move(folder)) {}
    /// The one among the user's application data.
    static PresetLibrary ofUser();

    [[nodiscard]] const QString& folder() const { return m_folder; }

    /// By name, with the unusable files last. It does not throw for what the folder holds.
    [[nodiscard]] std::vector<Entry> entries() const;

    // These throw Error, having changed nothing.
    void add(const Preset& preset) const;
    static void rename(const QString& path, const QString& name);
    static void remove(const QString& path);

private:
    QString m_folder;
};

} // namespace lifebench
