<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.lifebench.Lifebench</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Lifebench</name>
  <summary>Run, edit and compare worlds of artificial life</summary>
  <summary xml:lang="ja">人工生命の世界を実行、編集、比較します</summary>
  <summary xml:lang="zh_CN">运行、编辑和比较人工生命的世界</summary>
  <description>
    <p>
      Lifebench is a laboratory for artificial life. It holds Particle Life, a flock of Floys, and spring creatures that
      evolve to walk. Edit a world's rules while it runs, compare settings over many runs, and export charts and presets.
    </p>
    <p xml:lang="ja">Lifebench は人工生命の実験室です。Particle Life、Floy の群れ、歩くように進化するばね生物を収めています。実行中の世界のルールを編集し、多数の実行で設定を比較し、グラフやプリセットをエクスポートできます。</p>
    <p xml:lang="zh_CN">Lifebench 是一个人工生命实验室，包含 Particle Life、Floy 群体，以及通过进化学会行走的弹簧生物。你可以在世界运行时编辑它的规则，通过多次运行比较不同的设置，并导出图表和预设。</p>
  </description>
  <launchable type="desktop-id">lifebench.desktop</launchable>
  <provides>
    <binary>lifebench</binary>
    <binary>lifebench-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
