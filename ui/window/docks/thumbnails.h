#pragma once

#include "ui/document/model_ui.h"
#include "ui/widgets/tasks/background.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lifebench {

/// Pictures of presets, simulated when first asked for and then kept on disk under a hash of the settings.
/// They are drawn one at a time on one thread, with rests, so the world in the window keeps its speed.
class Thumbnails : public QObject {
    Q_OBJECT
public:
    Thumbnails(const ModelUi& ui, QSize size);
    ~Thumbnails() override;

    /// Null if there is none yet. It is then drawn, unless another is; ask again after changed().
    QImage of(const Preset& preset);

Q_SIGNALS:
    void changed();

private:
    void draw(const Preset& preset, const QString& path);

    const ModelUi& m_ui;
    QSize m_size;
    QString m_folder;
    QHash<QString, QImage> m_drawn; ///< By path, for when the disk refuses them.
    QElapsedTimer m_sinceStart;
    QTimer m_rest;
    std::shared_ptr<Interrupt> m_limit = std::make_shared<Interrupt>();
    Task m_drawing{shownAs(tr("A picture could not be drawn."))};
};

} // namespace lifebench
