#pragma once

#include "ui/view/footage.h"
#include "ui/widgets/tasks/background.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;

namespace lifebench {

class NumberBox;
class Session;
class TaskBar;

/// What saving a picture and recording a film share: the framing over a preview, and progress.
/// The run is paused while it is open.
class ShotDialog : public QDialog {
    Q_OBJECT
public:
    /// Cancels the work under way, if there is any, and otherwise closes.
    void reject() override;

Q_SIGNALS:
    void saved(const QString& path);

protected:
    ShotDialog(std::shared_ptr<const Footage> footage, Session& session, int longestSide, QWidget* parent);

    [[nodiscard]] const std::shared_ptr<const Footage>& footage() const { return m_footage; }
    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] QFormLayout& form() const { return *m_form; }
    [[nodiscard]] Framing framing() const;

    NumberBox* addNumber(const QString& key, const QString& name, const QString& help, double least, double most);

    /// Offers to leave the background out, for a format that can.
    void offerTransparency();

    /// Draws on another thread. The picture is null if the job was cancelled.
    using Preview = std::function<QImage(const Framing& framing, Job& job)>;
    /// Shows this from now on, in place of the moment that the window shows, and `meanwhile` until it is drawn.
    void setPreview(Preview preview, const QString& meanwhile);
    /// The first becomes the default button.
    void addButton(const QString& text, const QString& help, const std::function<void()>& onClick);

    /// Starts work that writes `path`, if any. The dialog closes if it succeeds, and otherwise says `failure` and why.
    void produce(const QString& path, const QString& failure, std::function<bool(Job&)> work);

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFraming(int longestSide);
    void setSize(QSize size);
    void drawPreview();
    void showPreview();

    std::shared_ptr<const Footage> m_footage;
    Session& m_session;
    QLabel* m_preview;
    QWidget* m_fields;
    QFormLayout* m_form;
    QComboBox* m_part;
    QComboBox* m_sizes;
    NumberBox* m_width = nullptr;
    NumberBox* m_height = nullptr;
    QCheckBox* m_transparent = nullptr;
    TaskBar* m_task;
    QDialogButtonBox* m_buttons;
    QString m_path;
    QString m_failure;
    Task m_previewTask{shownAs(tr("A picture could not be drawn."), this)};
    Preview m_drawPreview = [footage = m_footage](const Framing& framing, Job& job) {
        return footage->still(framing, job);
    };
    QImage m_previewImage;
};

} // namespace lifebench
