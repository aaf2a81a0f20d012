#pragma once

#include "core/formats/own/built_ins.h"
#include "core/formats/preset_library.h"
#include "ui/window/docks/thumbnails.h"

#include <QListWidget>

namespace lifebench {

/// A gallery of a model's presets under headings: the lessons, the user's own, and the other built-in ones.
class PresetList : public QListWidget {
    Q_OBJECT
public:
    using Entry = PresetLibrary::Entry; ///< A built-in has no path.

    explicit PresetList(const ModelUi& ui);

    /// Takes those of this model, and the files that are of no use to any.
    void setOwn(const std::vector<Entry>& entries);

    /// Shows only the presets whose name or notes hold each of the words.
    void search(const QString& words);

    /// Selects the row of the open preset, if it has one.
    void markOpen(const Preset& open);

    /// Chooses the preset after the selected one, for an offset of 1, or before it, for -1. The list is a ring.
    void chooseNeighbor(int offset);

    /// Null unless one of the user's own is selected.
    [[nodiscard]] const Entry* selectedOwn() const;

    /// Wide enough for three tiles.
    [[nodiscard]] QSize sizeHint() const override;

    /// The name that the list gives it.
    static QString titleOf(const Entry& entry);

Q_SIGNALS:
    void chosen(const lifebench::Preset& preset);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Group {
        QString heading;
        std::vector<Entry> entries{};
    };

    void fill();
    void addHeading(const QString& text);
    void addGroup(const Group& group);
    void choose(const QListWidgetItem* row);

    const ModelUi& m_ui;
    Group m_lessons{shownText("Lessons")};
    Group m_own{tr("Your own")};
    std::vector<Group> m_builtIn;
    bool m_wasShown = false;
    QHash<const QListWidgetItem*, const Entry*> m_rows;
    QList<QListWidgetItem*> m_unpictured;
    QStringList m_words;
    Preset m_open;
    Thumbnails m_thumbnails;
};

} // namespace lifebench
