<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Find</name>
    <message>
        <source>Resting</source>
        <translation>静止した</translation>
    </message>
    <message>
        <source>Jittering</source>
        <translation>震える</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>穏やかな</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>軽快な</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>sorted</source>
        <translation>色別の</translation>
    </message>
    <message>
        <source>mottled</source>
        <translation>まだらの</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混色の</translation>
    </message>
    <message>
        <source>haze</source>
        <translation>もや</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>clumps</source>
        <translation>塊</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>集合体</translation>
    </message>
    <message>
        <source>knots</source>
        <translation>密な塊</translation>
    </message>
    <message>
        <source>swarms</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>specks</source>
        <translation>小粒</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>大塊</translation>
    </message>
    <message>
        <source>crust</source>
        <translation>壁の層</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平たい</translation>
    </message>
    <message>
        <source>Squat</source>
        <translation>低い</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>背の高い</translation>
    </message>
    <message>
        <source>few-jointed</source>
        <translation>少関節の</translation>
    </message>
    <message>
        <source>many-jointed</source>
        <translation>多関節の</translation>
    </message>
    <message>
        <source>creeper</source>
        <translation>這う体</translation>
    </message>
    <message>
        <source>skipper</source>
        <translation>小刻みに跳ぶ体</translation>
    </message>
    <message>
        <source>hopper</source>
        <translation>跳ねる体</translation>
    </message>
    <message>
        <source>roller</source>
        <translation>転がる体</translation>
    </message>
    <message>
        <source>swimmer</source>
        <translation>泳ぐ体</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>Joins the words of a name</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>The magnification; 1 fits the world.</source>
        <translation>拡大率です。1 で世界全体が収まります。</translation>
    </message>
    <message>
        <source>Camera x</source>
        <translation>カメラ x</translation>
    </message>
    <message>
        <source>The middle of the picture, as a share of the width.</source>
        <translation>画面の中心の位置を、幅に対する割合で表します。</translation>
    </message>
    <message>
        <source>Camera y</source>
        <translation>カメラ y</translation>
    </message>
    <message>
        <source>The middle of the picture, as a share of the height.</source>
        <translation>画面の中心の位置を、高さに対する割合で表します。</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試走</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>進化</translation>
    </message>
    <message>
        <source>Against cheats</source>
        <translation>不正対策</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Where the bodies are tried. A change scores the whole population again.</source>
        <translation>体を試走させる場所です。変更すると集団全体を採点し直します。</translation>
    </message>
    <message>
        <source>Flat ground</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>上り坂</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷上</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月面</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水中</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>採点方法</translation>
    </message>
    <message>
        <source>Robust scoring lets the body settle for 2 s, and takes the lesser of its distances at two time steps. It takes about three times as long.</source>
        <translation>頑健な採点では、体を 2 秒間落ち着かせてから、2 通りの時間刻みでの距離のうち短いほうを採ります。約 3 倍の時間がかかります。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>頑健</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>突然変異率</translation>
    </message>
    <message>
        <source>Multiplies the size and the chance of every mutation.</source>
        <translation>すべての突然変異の大きさと確率に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Whether a child mixes the genes of two parents.</source>
        <translation>子が 2 体の親の遺伝子を混ぜて受け継ぐかどうかを決めます。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>集団</translation>
    </message>
    <message>
        <source>How many bodies each generation has.</source>
        <translation>1 世代あたりの体の数です。</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>グリップ</translation>
    </message>
    <message>
        <source>The strength of the friction that needs no weight. 0 leaves plain Coulomb friction.</source>
        <translation>重さによらない摩擦の強さです。0 なら通常のクーロン摩擦だけになります。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Settling time</source>
        <translation>静置時間</translation>
    </message>
    <message>
        <source>How long a body rests before the clock starts, so that springs loaded at birth gain it nothing. Robust scoring takes at least 2 s.</source>
        <translation>計時の前に体を休ませる時間です。誕生時にばねに蓄えられた力で得をしないようにします。頑健な採点では最低 2 秒です。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>評価回数</translation>
    </message>
    <message>
        <source>How many bodies have been scored.</source>
        <translation>これまでに採点した体の数です。</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>体</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>The median distance of the living.</source>
        <translation>生存個体の距離の中央値です。</translation>
    </message>
    <message>
        <source>Lowest tenth</source>
        <translation>下位 1 割</translation>
    </message>
    <message>
        <source>The distance that a tenth of the living fall short of.</source>
        <translation>生存個体の 1 割が届かない距離です。</translation>
    </message>
    <message>
        <source>Best alive</source>
        <translation>生存中の最高</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種</translation>
    </message>
    <message>
        <source>How many different counts of joints and muscles the living have.</source>
        <translation>生存個体に見られる、関節数と筋肉数の組み合わせの数です。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>個</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多様性</translation>
    </message>
    <message>
        <source>The mean genetic distance between two of the living, from 0 (clones) to 1.</source>
        <translation>生存個体どうしの平均の遺伝的距離です。0（クローン）から 1 までの値をとります。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Founders</source>
        <translation>始祖</translation>
    </message>
    <message>
        <source>How many of the first generation are alive or have living descendants, through either parent.</source>
        <translation>最初の世代のうち、生存しているか、どちらかの親を通じて子孫が生存している個体の数です。</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>%1 generations/s</source>
        <translation>%1 世代/秒</translation>
    </message>
    <message>
        <source>Edited body</source>
        <translation>編集中の体</translation>
    </message>
    <message>
        <source>The body being edited in the inspector, as JSON.</source>
        <translation>インスペクターで編集中の体（JSON）です。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>How long one cycle of the muscles lasts, in seconds.</source>
        <translation>筋肉の 1 サイクルの長さ（秒）です。</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>How far forward it is born, in metres.</source>
        <translation>誕生時の前後の位置（メートル）です。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>How high it is born, in metres.</source>
        <translation>誕生時の高さ（メートル）です。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How well it grips the ground.</source>
        <translation>地面をとらえる強さです。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>収縮長</translation>
    </message>
    <message>
        <source>The length that it pulls towards while contracted, in metres.</source>
        <translation>収縮中に目指す長さ（メートル）です。</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>弛緩長</translation>
    </message>
    <message>
        <source>The length that it pushes towards otherwise, in metres.</source>
        <translation>収縮していないときに目指す長さ（メートル）です。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>剛性</translation>
    </message>
    <message>
        <source>Its spring constant, in N/m.</source>
        <translation>ばね定数（N/m）です。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>When it contracts, as a share of the period.</source>
        <translation>収縮を始める時点を、周期に対する割合で表します。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持続</translation>
    </message>
    <message>
        <source>How long it stays contracted, as a share of the period.</source>
        <translation>収縮が続く長さを、周期に対する割合で表します。</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>上位半数</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>トーナメント</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Random parents</source>
        <translation>ランダムな親</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>ランダム探索</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Tournament size</source>
        <translation>トーナメントサイズ</translation>
    </message>
    <message>
        <source>Each parent is the best of this many, drawn at random.</source>
        <translation>この数だけ無作為に選んだ個体のうち、最良のものが親になります。</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>エリート</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>穏やか</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>活発</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>狂乱</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>px/step</source>
        <translation>px/ステップ</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Number of Floys</source>
        <translation>Floy の数</translation>
    </message>
    <message>
        <source>How many Floys there are. An evolving flock has one stranger on top.</source>
        <translation>Floy の数です。進化する群れには、このほかによそ者が 1 匹います。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How hard a Floy steers towards or away from a neighbour, on each axis.</source>
        <translation>Floy が隣の個体に近づく、または離れるときの、軸ごとの強さです。</translation>
    </message>
    <message>
        <source>What a local adds to its velocity towards the middle, on each axis, each step.</source>
        <translation>在来個体がステップごと、軸ごとに、中心へ向けて速度に加える量です。</translation>
    </message>
    <message>
        <source>Neighbours nearer than this repel, and hurt a stranger. It is in squared pixels: 200 is 14.1 px.</source>
        <translation>これより近い隣の個体は反発し、よそ者を傷つけます。単位はピクセルの 2 乗で、200 は 14.1 px です。</translation>
    </message>
    <message>
        <source>px²</source>
        <translation>px²</translation>
    </message>
    <message>
        <source>The cap on each component of the velocity.</source>
        <translation>速度の各成分の上限です。</translation>
    </message>
    <message>
        <source>The speed with which a Floy comes back from beyond a wall.</source>
        <translation>Floy が壁の外から戻るときの速さです。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>The time between steps in the window. It never changes a result.</source>
        <translation>ウィンドウでのステップの間隔です。結果には影響しません。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>The width of the range in which each component of the velocity starts; twice this in the article variant.</source>
        <translation>速度の各成分の初期値がとる範囲の幅です。記事版ではこの 2 倍になります。</translation>
    </message>
    <message>
        <source>The chance, each step, that every Floy picks its neighbours at random.</source>
        <translation>ステップごとに、すべての Floy が隣の個体を無作為に選び直す確率です。</translation>
    </message>
    <message>
        <source>How many other Floys each one heeds.</source>
        <translation>各 Floy が注目するほかの Floy の数です。</translation>
    </message>
    <message>
        <source>Strangers</source>
        <translation>よそ者</translation>
    </message>
    <message>
        <source>How many of the Floys are strangers at the start; at most all.</source>
        <translation>開始時によそ者である Floy の数です。最大で全個体です。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>The rules of Dolan&apos;s applet, or those of the Swarma wiki&apos;s article, which flock more loosely.</source>
        <translation>Dolan のアプレットの規則か、より緩やかに群れる Swarma wiki の記事の規則かを選びます。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>オリジナル</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>記事版</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>次元</translation>
    </message>
    <message>
        <source>A plane or a box.</source>
        <translation>平面か箱かを選びます。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The width of the territory.</source>
        <translation>縄張りの幅です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The height of the territory.</source>
        <translation>縄張りの高さです。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>The depth of the box.</source>
        <translation>箱の奥行きです。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>How far from the walls the Floys start.</source>
        <translation>Floy の開始位置の、壁からの距離です。</translation>
    </message>
    <message>
        <source>Sample every</source>
        <translation>記録間隔</translation>
    </message>
    <message>
        <source>The steps between samples of the metrics. It never changes the motion.</source>
        <translation>指標を記録する間隔のステップ数です。動きには影響しません。</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>進化</translation>
    </message>
    <message>
        <source>Each local has its own genes, and the flock breeds.</source>
        <translation>在来個体がそれぞれ遺伝子を持ち、群れが繁殖します。</translation>
    </message>
    <message>
        <source>The chance that each of a child&apos;s genes is drawn afresh.</source>
        <translation>子の各遺伝子が引き直される確率です。</translation>
    </message>
    <message>
        <source>Weight of energy</source>
        <translation>エネルギーの重み</translation>
    </message>
    <message>
        <source>How much biting the stranger, less the cost of speed, counts towards fitness.</source>
        <translation>よそ者へのかみつきから速さのコストを引いたものを、適応度でどれだけ重視するかを決めます。</translation>
    </message>
    <message>
        <source>Weight of safety</source>
        <translation>安全の重み</translation>
    </message>
    <message>
        <source>How much staying near flockmates counts towards fitness.</source>
        <translation>仲間の近くにいることを、適応度でどれだけ重視するかを決めます。</translation>
    </message>
    <message>
        <source>Energy of the stranger</source>
        <translation>よそ者のエネルギー</translation>
    </message>
    <message>
        <source>How many bites defeat the stranger.</source>
        <translation>よそ者を倒すのに必要なかみつきの回数です。</translation>
    </message>
    <message>
        <source>Generation length</source>
        <translation>世代の長さ</translation>
    </message>
    <message>
        <source>How long a generation lasts.</source>
        <translation>1 世代が続く長さです。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Dolan&apos;s green locals and red strangers, or the article&apos;s white locals, magenta strangers and green for the defeated.</source>
        <translation>Dolan の配色（在来個体が緑、よそ者が赤）か、記事の配色（在来個体が白、よそ者がマゼンタ、倒された個体が緑）かを選びます。</translation>
    </message>
    <message>
        <source>Lines to neighbours</source>
        <translation>隣の個体への線</translation>
    </message>
    <message>
        <source>Draw a line from each Floy to those that it heeds.</source>
        <translation>各 Floy から、注目している個体へ線を引きます。</translation>
    </message>
    <message>
        <source>Camera yaw</source>
        <translation>カメラのヨー角</translation>
    </message>
    <message>
        <source>How far the camera has gone round the box, in degrees.</source>
        <translation>カメラが箱の周りを回った角度（度）です。</translation>
    </message>
    <message>
        <source>Camera pitch</source>
        <translation>カメラのピッチ角</translation>
    </message>
    <message>
        <source>How far the camera looks down on the box, in degrees.</source>
        <translation>カメラが箱を見下ろす角度（度）です。</translation>
    </message>
    <message>
        <source>Polarization</source>
        <translation>整列度</translation>
    </message>
    <message>
        <source>The length of the locals&apos; mean heading: 1 when all fly one way.</source>
        <translation>在来個体の向きの平均ベクトルの長さです。全個体が同じ向きに飛ぶと 1 になります。</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>旋回度</translation>
    </message>
    <message>
        <source>How much the locals circle their centre together, from 0 to 1.</source>
        <translation>在来個体がそろって中心の周りを回る度合いです。0 から 1 までの値をとります。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近接距離</translation>
    </message>
    <message>
        <source>The mean distance from a local to the nearest other.</source>
        <translation>在来個体から最も近いほかの在来個体までの平均距離です。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>広がり</translation>
    </message>
    <message>
        <source>The radius of gyration: the root mean square distance of the locals from their centre.</source>
        <translation>慣性半径、つまり在来個体の中心からの距離の二乗平均平方根です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The mean speed of the locals.</source>
        <translation>在来個体の平均の速さです。</translation>
    </message>
    <message>
        <source>How many strangers there are.</source>
        <translation>よそ者の数です。</translation>
    </message>
    <message>
        <source>Their energy</source>
        <translation>よそ者のエネルギー</translation>
    </message>
    <message>
        <source>The energy of all strangers together.</source>
        <translation>よそ者全体のエネルギーの合計です。</translation>
    </message>
    <message>
        <source>How many generations have ended.</source>
        <translation>終了した世代の数です。</translation>
    </message>
    <message>
        <source>One for each local in each generation that has ended.</source>
        <translation>終了した世代ごとに、在来個体 1 匹につき 1 回と数えます。</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>かみつき</translation>
    </message>
    <message>
        <source>How often the flock bit the stranger in the last generation.</source>
        <translation>直前の世代で群れがよそ者にかみついた回数です。</translation>
    </message>
    <message>
        <source>Energy score</source>
        <translation>エネルギー得点</translation>
    </message>
    <message>
        <source>The locals&apos; mean raw score for energy in the last generation: 10 a bite, less the cost of speed.</source>
        <translation>直前の世代での在来個体のエネルギーの素点の平均です。かみつき 1 回につき 10 点から、速さのコストを引きます。</translation>
    </message>
    <message>
        <source>Safety score</source>
        <translation>安全得点</translation>
    </message>
    <message>
        <source>The locals&apos; mean raw score for safety in the last generation, per step.</source>
        <translation>直前の世代での在来個体の安全の素点の、1 ステップあたりの平均です。</translation>
    </message>
    <message>
        <source>Best fitness</source>
        <translation>最高適応度</translation>
    </message>
    <message>
        <source>The highest fitness in the last generation. Each of its two scores is scaled to a mean of 100.</source>
        <translation>直前の世代での最高の適応度です。2 つの得点は、それぞれ平均が 100 になるよう換算されます。</translation>
    </message>
    <message>
        <source>The mean standard deviation of the genes, as a share of each one&apos;s range.</source>
        <translation>遺伝子の標準偏差の平均を、それぞれの範囲に対する割合で表します。</translation>
    </message>
    <message>
        <source>The locals&apos; mean of this gene, as a share of its range.</source>
        <translation>在来個体でのこの遺伝子の平均を、その範囲に対する割合で表します。</translation>
    </message>
    <message>
        <source>Gene means</source>
        <translation>遺伝子の平均</translation>
    </message>
    <message>
        <source>Floys</source>
        <translation>Floys</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 ステップ/秒</translation>
    </message>
    <message>
        <source>Max. speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Bounce speed</source>
        <translation>跳ね返り速度</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>接近</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Centre pull</source>
        <translation>中心への引力</translation>
    </message>
    <message>
        <source>Collision distance</source>
        <translation>衝突距離</translation>
    </message>
    <message>
        <source>To a far local</source>
        <translation>遠い在来個体へ</translation>
    </message>
    <message>
        <source>To a far stranger</source>
        <translation>遠いよそ者へ</translation>
    </message>
    <message>
        <source>As stranger, far</source>
        <translation>よそ者として・遠</translation>
    </message>
    <message>
        <source>To a near local</source>
        <translation>近い在来個体へ</translation>
    </message>
    <message>
        <source>To a near stranger</source>
        <translation>近いよそ者へ</translation>
    </message>
    <message>
        <source>As stranger, near</source>
        <translation>よそ者として・近</translation>
    </message>
    <message>
        <source>Lifebench preset</source>
        <translation>Lifebench プリセット</translation>
    </message>
    <message>
        <source>Rule table alone</source>
        <translation>ルール表のみ</translation>
    </message>
    <message>
        <source>hunar4321 desktop model</source>
        <translation>hunar4321 デスクトップ版モデル</translation>
    </message>
    <message>
        <source>tom-mohr save</source>
        <translation>tom-mohr セーブデータ</translation>
    </message>
    <message>
        <source>Sandbox Science preset</source>
        <translation>Sandbox Science プリセット</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>How many particles the world starts with.</source>
        <translation>開始時の世界にある粒子の数です。</translation>
    </message>
    <message>
        <source>How many kinds of particle there are. The rules of those that remain are kept.</source>
        <translation>粒子の種類の数です。残る種のルールは保たれます。</translation>
    </message>
    <message>
        <source>The width of the world. A change stretches what is in it.</source>
        <translation>世界の幅です。変更すると中身も引き伸ばされます。</translation>
    </message>
    <message>
        <source>The height of the world. A change stretches what is in it.</source>
        <translation>世界の高さです。変更すると中身も引き伸ばされます。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>境界</translation>
    </message>
    <message>
        <source>What happens at an edge: bounce back, come in on the other side, or stay there.</source>
        <translation>境界での動きです。跳ね返るか、反対側から入るか、その場にとどまります。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>跳ね返る</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>反対側へ</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>とどまる</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>How the species of each row is moved by the species of each column: positive attracts, negative repels. Drawn from the seed if missing.</source>
        <translation>各行の種が各列の種からどう動かされるかを表します。正は引力、負は斥力です。省略するとシードから生成されます。</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>ペア別の半径</translation>
    </message>
    <message>
        <source>A radius for each pair of species, in place of the single one.</source>
        <translation>共通の半径の代わりに使う、種のペアごとの半径です。</translation>
    </message>
    <message>
        <source>Inner radii</source>
        <translation>ペア別の内半径</translation>
    </message>
    <message>
        <source>The distance within which each pair repels, in place of the core share. It never reaches past the radius.</source>
        <translation>コアの割合の代わりに使う、ペアごとの反発距離です。半径を超えることはありません。</translation>
    </message>
    <message>
        <source>Force law</source>
        <translation>力の法則</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Repelling core</source>
        <translation>反発コア</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>No force acts beyond this distance.</source>
        <translation>この距離より遠くには力が働きません。</translation>
    </message>
    <message>
        <source>Core share</source>
        <translation>コアの割合</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>The share of the radius over which the exponential law falls to 37 %.</source>
        <translation>指数の法則で力が 37 % に下がるまでの距離の、半径に対する割合です。</translation>
    </message>
    <message>
        <source>Force scale</source>
        <translation>力の倍率</translation>
    </message>
    <message>
        <source>Multiplies every force.</source>
        <translation>すべての力に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距離</translation>
    </message>
    <message>
        <source>Closer pairs exert no force.</source>
        <translation>これより近い粒子どうしは力を及ぼしません。</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle keeps each step; 1 is frictionless.</source>
        <translation>粒子がステップごとに保つ速度の割合です。1 なら摩擦はありません。</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速さの上限</translation>
    </message>
    <message>
        <source>The cap on the length of the velocity; 0 is no cap.</source>
        <translation>速度の大きさの上限です。0 なら上限はありません。</translation>
    </message>
    <message>
        <source>A soft wall: this share of the offset to the centre is added to the velocity. 0.001 is typical.</source>
        <translation>柔らかい壁です。中心までのずれに、この割合を掛けて速度に加えます。0.001 が目安です。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>The width of a random push on each axis, each step. 0.05 is typical.</source>
        <translation>ステップごと、軸ごとに加わるランダムな力の幅です。0.05 が目安です。</translation>
    </message>
    <message>
        <source>Initial speed</source>
        <translation>初速</translation>
    </message>
    <message>
        <source>Each component of the velocity starts within plus or minus this.</source>
        <translation>速度の各成分の初期値は、プラスマイナスこの値の範囲に入ります。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間刻み</translation>
    </message>
    <message>
        <source>The time that one step covers.</source>
        <translation>1 ステップで進む時間です。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新方法</translation>
    </message>
    <message>
        <source>Move all particles together, or in one pass for each ordered pair of species, as the models of hunar4321 need.</source>
        <translation>すべての粒子を同時に動かすか、hunar4321 のモデルに合わせて、種の順序対ごとに 1 回ずつ動かすかを選びます。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>すべて同時</translation>
    </message>
    <message>
        <source>Pair by pair</source>
        <translation>ペアごと</translation>
    </message>
    <message>
        <source>Pair order</source>
        <translation>ペアの順序</translation>
    </message>
    <message>
        <source>The passes of a pair-by-pair update, each as [moved, source]. Row by row if missing.</source>
        <translation>ペアごとの更新の順序で、各項は [動かされる種, 動かす種] です。省略すると行の順になります。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>種ごとの数</translation>
    </message>
    <message>
        <source>How many particles each species starts with. If missing, species are drawn at random.</source>
        <translation>開始時の種ごとの粒子数です。省略すると種は無作為に決まります。</translation>
    </message>
    <message>
        <source>Trail fade</source>
        <translation>軌跡の消え方</translation>
    </message>
    <message>
        <source>How much of the last picture fades with each new one: 0.08 leaves long trails, 1 none.</source>
        <translation>新しいフレームごとに前のフレームが薄れる割合です。0.08 で長い軌跡が残り、1 では残りません。</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>粒子の大きさ</translation>
    </message>
    <message>
        <source>How wide a particle is drawn.</source>
        <translation>粒子を描く幅です。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>What a particle is drawn as.</source>
        <translation>粒子を描く形です。</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Species names</source>
        <translation>種の名前</translation>
    </message>
    <message>
        <source>A name for each species; an empty one keeps the usual name.</source>
        <translation>種ごとの名前です。空なら既定の名前を使います。</translation>
    </message>
    <message>
        <source>Species colours</source>
        <translation>種の色</translation>
    </message>
    <message>
        <source>A colour for each species; an empty one keeps the usual colour.</source>
        <translation>種ごとの色です。空なら既定の色を使います。</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>最近傍距離</translation>
    </message>
    <message>
        <source>Clustering: the mean distance to the nearest other particle. Lower is more clustered.</source>
        <translation>密集の度合いで、最も近いほかの粒子までの平均距離です。小さいほど密集しています。</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均の速さ</translation>
    </message>
    <message>
        <source>The mean length of the velocity. A particle moves that far times dt in each step, or in each of its passes when updated pair by pair.</source>
        <translation>速度の大きさの平均です。粒子は 1 ステップ（ペアごとの更新では 1 回の処理）につき、この値に dt を掛けた距離だけ動きます。</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>変位</translation>
    </message>
    <message>
        <source>The mean net distance moved since the last sample, per step: travel, as opposed to jitter.</source>
        <translation>前回の記録からの正味の移動距離の、1 ステップあたりの平均です。小刻みな揺れではなく移動を表します。</translation>
    </message>
    <message>
        <source>Structure change</source>
        <translation>構造の変化</translation>
    </message>
    <message>
        <source>How much a coarse map of species density changed since the last sample, from 0 to 1.</source>
        <translation>種の密度の粗い分布が、前回の記録からどれだけ変わったかを 0 から 1 で表します。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>凝集度</translation>
    </message>
    <message>
        <source>One over the mean distance between particles.</source>
        <translation>粒子間の平均距離の逆数です。</translation>
    </message>
    <message>
        <source>1/px</source>
        <translation>1/px</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>桃</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Species %1</source>
        <translation>種 %1</translation>
    </message>
    <message>
        <source>Start layout</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Where the particles start.</source>
        <translation>粒子の開始位置です。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>一様</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>中央の半分</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>輪</translation>
    </message>
    <message>
        <source>Stripes by species</source>
        <translation>種ごとのしま</translation>
    </message>
    <message>
        <source>Rings by species</source>
        <translation>種ごとの輪</translation>
    </message>
    <message>
        <source>How the force varies with distance. The two with a soft core are CodeParade&apos;s.</source>
        <translation>力が距離に応じてどう変わるかを決めます。ソフトコアの 2 つは CodeParade のものです。</translation>
    </message>
    <message>
        <source>Soft core</source>
        <translation>ソフトコア</translation>
    </message>
    <message>
        <source>Soft core, flat</source>
        <translation>ソフトコア（平坦）</translation>
    </message>
    <message>
        <source>The share of the radius within which all particles repel, in the laws with a core.</source>
        <translation>コアのある法則で、すべての粒子が反発する範囲の、半径に対する割合です。</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>カオス</translation>
    </message>
    <message>
        <source>Frictionless</source>
        <translation>摩擦なし</translation>
    </message>
    <message>
        <source>Gliders</source>
        <translation>グライダー</translation>
    </message>
    <message>
        <source>Homogeneity</source>
        <translation>均質</translation>
    </message>
    <message>
        <source>Large clusters</source>
        <translation>大きなクラスター</translation>
    </message>
    <message>
        <source>Medium clusters</source>
        <translation>中くらいのクラスター</translation>
    </message>
    <message>
        <source>Quiescence</source>
        <translation>静穏</translation>
    </message>
    <message>
        <source>Small clusters</source>
        <translation>小さなクラスター</translation>
    </message>
    <message>
        <source>.</source>
        <comment>Ends a sentence</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>The colours of the species that have none of their own.</source>
        <translation>個別の色を持たない種に使う色です。</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>色覚多様性に配慮</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>パステル</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Three groups</source>
        <translation>3 グループ</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Every cell is drawn from -1 to 1.</source>
        <translation>すべてのセルを -1 から 1 の範囲で無作為に決めます。</translation>
    </message>
    <message>
        <source>Random and symmetric</source>
        <translation>ランダムで対称</translation>
    </message>
    <message>
        <source>Each pair feels the same both ways, so the world settles.</source>
        <translation>どのペアも互いに同じ力を感じるので、世界は落ち着きます。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追いかけっこ</translation>
    </message>
    <message>
        <source>Each species is drawn to the next, which flees it.</source>
        <translation>それぞれの種は次の種に引かれ、次の種は逃げます。</translation>
    </message>
    <message>
        <source>Each species is drawn only to the next.</source>
        <translation>それぞれの種は次の種にだけ引かれます。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Each species clumps, holds on to its two neighbours and repels the rest.</source>
        <translation>それぞれの種が固まり、両隣の種を引きつけ、残りを遠ざけます。</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Each species clumps and follows the next.</source>
        <translation>それぞれの種が固まり、次の種を追います。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>順位付け</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How many rule tables are tried.</source>
        <translation>試すルール表の数です。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>How many steps each table is run for.</source>
        <translation>各ルール表を実行するステップ数です。</translation>
    </message>
    <message>
        <source>Most particles</source>
        <translation>粒子数の上限</translation>
    </message>
    <message>
        <source>A world with more particles is screened in a smaller copy that has the same density.</source>
        <translation>粒子がこれより多い世界は、同じ密度の小さな複製でスクリーニングします。</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>突然変異</translation>
    </message>
    <message>
        <source>The standard deviation of the change to each cell, when looking for more like one table.</source>
        <translation>似たルール表を探すときに各セルへ加える変化の標準偏差です。</translation>
    </message>
    <message>
        <source>How many of the best tables are kept.</source>
        <translation>上位のルール表をいくつ残すかです。</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>多様性</translation>
    </message>
    <message>
        <source>The share of its score that a table loses if it behaves just like one ranked above it.</source>
        <translation>上位のルール表とまったく同じ振る舞いをする表が失うスコアの割合です。</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>速さの下限</translation>
    </message>
    <message>
        <source>The low end of the band in which the mean speed should stay.</source>
        <translation>平均の速さが収まるべき範囲の下限です。</translation>
    </message>
    <message>
        <source>Most speed</source>
        <translation>速さの上限</translation>
    </message>
    <message>
        <source>The high end of the band in which the mean speed should stay.</source>
        <translation>平均の速さが収まるべき範囲の上限です。</translation>
    </message>
    <message>
        <source>How much it counts that the particles gather in one part of the world.</source>
        <translation>粒子が世界の一部に集まることをどれだけ重視するかです。</translation>
    </message>
    <message>
        <source>Speed in band</source>
        <translation>速さの適合</translation>
    </message>
    <message>
        <source>How much it counts that the mean speed stays in the band.</source>
        <translation>平均の速さが範囲に収まることをどれだけ重視するかです。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>How much it counts that lasting bodies form, clear of the walls and larger than a point.</source>
        <translation>壁から離れた、点より大きな持続するまとまりができることをどれだけ重視するかです。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>How much it counts that the particles get somewhere, as opposed to jittering.</source>
        <translation>粒子がその場で震えず実際に移動することをどれだけ重視するかです。</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>診断指標</translation>
    </message>
    <message>
        <source>Also measures how hard each generation selects, and what variation costs or gives. No result changes.</source>
        <translation>各世代の選択の強さと、変異による損得も測定します。結果は変わりません。</translation>
    </message>
    <message>
        <source>sd</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>sd per 100 evaluations</source>
        <translation>SD/100 評価</translation>
    </message>
    <message>
        <source>Change of the mean</source>
        <translation>平均の変化</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>選択圧</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Variation effect</source>
        <translation>変異の効果</translation>
    </message>
    <message>
        <source>How far mutation and crossover moved the mean fitness in the last generation, in standard deviations.</source>
        <translation>直前の世代で突然変異と交叉が平均適応度をどれだけ動かしたかを、標準偏差を単位として示します。</translation>
    </message>
    <message>
        <source>Selection intensity</source>
        <translation>選択強度</translation>
    </message>
    <message>
        <source>How far the choice of parents and survivors moved the mean fitness in the last generation, in standard deviations.</source>
        <translation>直前の世代で親と生存個体の選択が平均適応度をどれだけ動かしたかを、標準偏差を単位として示します。</translation>
    </message>
    <message>
        <source>The selection intensity for each 100 evaluations that the generation spent.</source>
        <translation>その世代が費やした評価 100 回あたりの選択強度です。</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <translation>平均選択圧</translation>
    </message>
    <message>
        <source>The mean of the pressure over all generations so far.</source>
        <translation>これまでの全世代にわたる選択圧の平均です。</translation>
    </message>
    <message>
        <source>Selection loss</source>
        <translation>選択による喪失</translation>
    </message>
    <message>
        <source>The share of the last generation that neither went on nor became a parent.</source>
        <translation>直前の世代のうち、生き残らず、親にもならなかった個体の割合です。</translation>
    </message>
    <message>
        <source>Better children</source>
        <translation>親を超えた子</translation>
    </message>
    <message>
        <source>The share of the last children that are fitter than their best parent.</source>
        <translation>直前に生まれた子のうち、最良の親より適応度が高いものの割合です。</translation>
    </message>
    <message>
        <source>Copies of the best</source>
        <translation>最良個体のコピー</translation>
    </message>
    <message>
        <source>The share of the living that have the genome of the best. With no variation, it shows the takeover.</source>
        <translation>生存個体のうち、最良個体と同じゲノムを持つものの割合です。変異がなければ、乗っ取りの進み具合を示します。</translation>
    </message>
    <message>
        <source>Who becomes a parent. Random parents and random search are controls that any method should beat.</source>
        <translation>どの個体が親になるかを決めます。「ランダムな親」と「ランダム探索」は、どの方法も上回るべき対照です。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>サンプリング</translation>
    </message>
    <message>
        <source>Independent sampling draws each parent on its own. Universal sampling takes all with one spin of evenly spaced pointers, so that each gets close to its expected number of children.</source>
        <translation>独立サンプリングは親を 1 体ずつ別々に引きます。普遍サンプリングは等間隔の針を 1 回だけ回してすべての親を選ぶため、各個体の子の数が期待値に近くなります。</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>普遍（SUS）</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>By the selection</source>
        <translation>選択方法に従う</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子の数</translation>
    </message>
    <message>
        <source>How many children each generation has. If it is unset, plus has as many as there are living, comma twice as many, and steady state one.</source>
        <translation>各世代の子の数です。未設定なら、「プラス」では生存個体と同数、「カンマ」ではその 2 倍、「定常状態」では 1 になります。</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>交叉率</translation>
    </message>
    <message>
        <source>The chance that a child has two parents.</source>
        <translation>子が 2 体の親を持つ確率です。</translation>
    </message>
    <message>
        <source>Boltzmann</source>
        <translation>ボルツマン</translation>
    </message>
    <message>
        <source>The weight is exp((f - best) / (T sd)), where T is the temperature.</source>
        <translation>重みは exp((f - 最高値) / (T sd)) です。T は温度、sd は標準偏差です。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Under Boltzmann selection, a lower temperature favours the best more. It counts in standard deviations of the fitness.</source>
        <translation>ボルツマン選択では、温度が低いほど上位の個体が有利になります。単位は適応度の標準偏差です。</translation>
    </message>
    <message>
        <source>Exponential rank</source>
        <translation>指数ランク</translation>
    </message>
    <message>
        <source>Each rank has a fixed share of the chance of the rank above it.</source>
        <translation>各順位の確率は、1 つ上の順位の確率に一定の割合を掛けたものです。</translation>
    </message>
    <message>
        <source>Rank base</source>
        <translation>ランクの底</translation>
    </message>
    <message>
        <source>Under exponential rank, the chance of each rank as a share of the one above it.</source>
        <translation>指数ランクでの、1 つ上の順位の確率に対する各順位の確率の割合です。</translation>
    </message>
    <message>
        <source>Lexicase</source>
        <translation>レキシケース</translation>
    </message>
    <message>
        <source>Novelty</source>
        <translation>新規性</translation>
    </message>
    <message>
        <source>A tournament is won by whoever is farthest from its 15 nearest, living or archived. Fitness plays no part.</source>
        <translation>生存個体とアーカイブのうち最も近い 15 個体から、いちばん離れている個体がトーナメントに勝ちます。適応度は使いません。</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>適応度比例</translation>
    </message>
    <message>
        <source>The chance of being a parent is in proportion to the raw fitness. A negative one counts as 0.</source>
        <translation>親になる確率は、適応度そのものに比例します。負の値は 0 とみなします。</translation>
    </message>
    <message>
        <source>Everyone has the same chance of being a parent. It is the control for drift.</source>
        <translation>どの個体も同じ確率で親になります。遺伝的浮動を見るための対照です。</translation>
    </message>
    <message>
        <source>There are no parents: every child is drawn at random. It is the control for heredity.</source>
        <translation>親はなく、すべての子をランダムに生成します。遺伝の効果を見るための対照です。</translation>
    </message>
    <message>
        <source>The chance of being a parent falls in a straight line from the best to the worst.</source>
        <translation>親になる確率は、最良から最悪へ直線的に下がります。</translation>
    </message>
    <message>
        <source>Rank pressure</source>
        <translation>ランクの選択圧</translation>
    </message>
    <message>
        <source>How many times the average chance the best has. If it is unset, the weights run from N for the best down to 1.</source>
        <translation>最良個体の確率が平均の何倍かを決めます。未設定なら、重みは最良個体の N から 1 まで順に下がります。</translation>
    </message>
    <message>
        <source>The chance of being a parent is in proportion to the fitness above the worst.</source>
        <translation>親になる確率は、最悪の個体を上回る分の適応度に比例します。</translation>
    </message>
    <message>
        <source>Sigma scaling</source>
        <translation>シグマスケーリング</translation>
    </message>
    <message>
        <source>The weight is 1 + (f - mean) / (2 sd), and never below 0.</source>
        <translation>重みは 1 + (f - 平均) / (2 sd) で、0 を下回ることはありません。sd は標準偏差です。</translation>
    </message>
    <message>
        <source>Each of the better half is a parent in turn, with another of them as its mate.</source>
        <translation>上位半数の各個体が順に親になり、その中の別の個体が相手になります。</translation>
    </message>
    <message>
        <source>Each parent is the best of a few that are drawn at random.</source>
        <translation>ランダムに引いた数個体のうち最良のものが親になります。</translation>
    </message>
    <message>
        <source>Truncation</source>
        <translation>切り捨て</translation>
    </message>
    <message>
        <source>Parents are drawn evenly from the best share.</source>
        <translation>上位の一定割合から、親を等確率で引きます。</translation>
    </message>
    <message>
        <source>Share of parents</source>
        <translation>親の割合</translation>
    </message>
    <message>
        <source>Under truncation, the share of the best from which parents are drawn. It is at least one individual.</source>
        <translation>切り捨て選択で、親を引く対象となる上位個体の割合です。少なくとも 1 個体は含まれます。</translation>
    </message>
    <message>
        <source>Age and fitness</source>
        <translation>年齢と適応度</translation>
    </message>
    <message>
        <source>Comma (μ, λ)</source>
        <translation>カンマ (μ, λ)</translation>
    </message>
    <message>
        <source>The best of the children go on, and none of the living.</source>
        <translation>子のうち上位のものが生き残り、現在の生存個体は残りません。</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>クラウディング</translation>
    </message>
    <message>
        <source>Random pairs make two children, and each replaces the parent that it is nearer to, unless it is worse.</source>
        <translation>ランダムなペアが 2 体の子を作り、それぞれの子は、自分に近いほうの親より劣らなければその親と置き換わります。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Children replace everyone.</source>
        <translation>すべての個体が子に置き換わります。</translation>
    </message>
    <message>
        <source>A few of the best go on, and children replace the rest.</source>
        <translation>上位の数個体が生き残り、残りは子に置き換わります。</translation>
    </message>
    <message>
        <source>Plus (μ + λ)</source>
        <translation>プラス (μ + λ)</translation>
    </message>
    <message>
        <source>The best of the living and their children go on. A tie goes to the child.</source>
        <translation>生存個体とその子のうち上位のものが生き残ります。同点なら子を優先します。</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>定常状態</translation>
    </message>
    <message>
        <source>A few children replace the worst, however good or bad they are.</source>
        <translation>少数の子が、その良し悪しにかかわらず最下位の個体と置き換わります。</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>監査後</translation>
    </message>
    <message>
        <source>What the champion of a run scores at an eighth of the time step.</source>
        <translation>実行のチャンピオンを 8 分の 1 の時間刻みで採点したスコアです。</translation>
    </message>
    <message>
        <source>Time to the optimum</source>
        <translation>最適値への到達時間</translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation>目標への到達時間</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Search whole ranges</source>
        <translation>全範囲を探索</translation>
    </message>
    <message>
        <source>Whether random search draws each gene from its whole range. Otherwise it draws bodies like those of the first generation, a smaller space than mutation reaches.</source>
        <translation>ランダム探索で各遺伝子をその全範囲から引くかどうかを決めます。オフなら最初の世代と同じような体を引きますが、これは突然変異で届く範囲より狭い空間です。</translation>
    </message>
    <message>
        <source>OneMax</source>
        <translation>OneMax</translation>
    </message>
    <message>
        <source>The fitness is the number of ones.</source>
        <translation>適応度は 1 の個数です。</translation>
    </message>
    <message>
        <source>Leading ones</source>
        <translation>LeadingOnes</translation>
    </message>
    <message>
        <source>The fitness is the number of ones before the first zero.</source>
        <translation>適応度は、最初の 0 より前にある 1 の個数です。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>More ones are better, until a valley that is k bits wide, with all ones beyond it.</source>
        <translation>1 が多いほど良くなりますが、その先に幅 k ビットの谷があり、谷の向こうにすべて 1 の解があります。</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>トラップ</translation>
    </message>
    <message>
        <source>A block of k bits is worth most when it is all ones, but short of that, fewer ones are better.</source>
        <translation>k ビットのブロックは、すべて 1 のとき最も価値が高くなりますが、それ以外では 1 が少ないほど良くなります。</translation>
    </message>
    <message>
        <source>NK landscape</source>
        <translation>NK 地形</translation>
    </message>
    <message>
        <source>What each bit is worth depends at random on it and the next k bits.</source>
        <translation>各ビットの価値は、そのビットと続く k ビットに応じてランダムに決まります。</translation>
    </message>
    <message>
        <source>Each genome has a fixed fitness, drawn from the standard normal distribution.</source>
        <translation>各ゲノムは、標準正規分布から引いた固定の適応度を持ちます。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Difficulty k</source>
        <translation>難しさ k</translation>
    </message>
    <message>
        <source>The width of the jump, the size of a trap&apos;s blocks, or how many other bits each bit of an NK landscape depends on.</source>
        <translation>ジャンプの幅、トラップのブロックの大きさ、または NK 地形で各ビットが依存するほかのビットの数です。</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>Which random landscape it is. The seed changes the search, and never the landscape.</source>
        <translation>どのランダム地形を使うかを決めます。シードで変わるのは探索だけで、地形は変わりません。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Lowest gene</source>
        <translation>遺伝子の下限</translation>
    </message>
    <message>
        <source>The least value that a gene of a formula can have.</source>
        <translation>数式の遺伝子がとりうる最小の値です。</translation>
    </message>
    <message>
        <source>Highest gene</source>
        <translation>遺伝子の上限</translation>
    </message>
    <message>
        <source>The greatest value that a gene of a formula can have.</source>
        <translation>数式の遺伝子がとりうる最大の値です。</translation>
    </message>
    <message>
        <source>What the fitness of a genome is.</source>
        <translation>ゲノムの適応度の決め方です。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>遺伝子数</translation>
    </message>
    <message>
        <source>How many bits or numbers a genome has.</source>
        <translation>ゲノムが持つビットまたは数値の個数です。</translation>
    </message>
    <message>
        <source>Kind of crossover</source>
        <translation>交叉の種類</translation>
    </message>
    <message>
        <source>Uniform crossover takes each gene from either parent. The others cut the genome at one or two points, so neighbours stay together.</source>
        <translation>一様交叉は、遺伝子ごとにどちらかの親から受け継ぎます。ほかの方法はゲノムを 1 点または 2 点で切るため、隣り合う遺伝子がまとまって残ります。</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>一点</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>二点</translation>
    </message>
    <message>
        <source>How many of a child&apos;s genes mutate on average.</source>
        <translation>子の遺伝子のうち、平均していくつが突然変異するかを決めます。</translation>
    </message>
    <message>
        <source>Mutation size</source>
        <translation>突然変異の大きさ</translation>
    </message>
    <message>
        <source>The standard deviation of a change to a real gene, as a share of its range.</source>
        <translation>実数の遺伝子に加える変化の標準偏差を、その範囲に対する割合で示します。</translation>
    </message>
    <message>
        <source>How many individuals each generation has.</source>
        <translation>各世代の個体数です。</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>適応度</translation>
    </message>
    <message>
        <source>How many genomes have been scored.</source>
        <translation>採点したゲノムの数です。</translation>
    </message>
    <message>
        <source>The highest fitness so far.</source>
        <translation>これまでの最高の適応度です。</translation>
    </message>
    <message>
        <source>Mean fitness</source>
        <translation>平均適応度</translation>
    </message>
    <message>
        <source>The mean fitness of the living. The unfit count as the worst of the others.</source>
        <translation>生存個体の平均適応度です。不適格な個体は、それ以外で最悪の個体と同じ値として数えます。</translation>
    </message>
    <message>
        <source>How far apart two of the living are on average, as a share of the genes&apos; range.</source>
        <translation>生存個体どうしの平均距離を、遺伝子の範囲に対する割合で示します。</translation>
    </message>
    <message>
        <source>Solved at</source>
        <translation>解けた時点</translation>
    </message>
    <message>
        <source>The count of evaluations at which the optimum was first scored. It is empty before that, and where the optimum is not known.</source>
        <translation>最適値が初めて得られたときの評価回数です。それより前と、最適値が不明な場合は空になります。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>テスト問題</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphere 関数</translation>
    </message>
    <message>
        <source>Rastrigin</source>
        <translation>Rastrigin 関数</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>自作の数式</translation>
    </message>
    <message>
        <source>Children and one newcomer join. Whoever has a rival that is at least as fit, and of a lineage at least as young, leaves first.</source>
        <translation>子と新参の 1 個体が加わります。適応度が同等以上で、系統が同じかより若い相手がいる個体から先に去ります。</translation>
    </message>
    <message>
        <source>The distance of the fittest body so far under the present conditions.</source>
        <translation>現在の条件で、これまでに最も適応度の高い体の距離。</translation>
    </message>
    <message>
        <source>The distance of the fittest of the living. It can fall when no one is sure to survive.</source>
        <translation>生存個体のうち最も適応度の高いものの距離。生き残りが保証されない場合は下がることがあります。</translation>
    </message>
    <message>
        <source>The best value of the formula so far under the present conditions.</source>
        <translation>現在の条件での、これまでの数式の最良値。</translation>
    </message>
    <message>
        <source>Both physics</source>
        <translation>両方の物理</translation>
    </message>
    <message>
        <source>Whether the arena opens on the edited body under the original and under strict physics.</source>
        <translation>編集した体を元の物理と厳密な物理の両方で表示してアリーナを開くかどうか。</translation>
    </message>
    <message>
        <source>Highest leap</source>
        <translation>最高の跳躍</translation>
    </message>
    <message>
        <source>Share of time in the air</source>
        <translation>滞空時間の割合</translation>
    </message>
    <message>
        <source>Muscle work</source>
        <translation>筋肉の仕事</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回転数</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>関節</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>筋肉</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>遠くへ</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高く</translation>
    </message>
    <message>
        <source>Efficient</source>
        <translation>効率よく</translation>
    </message>
    <message>
        <source>Without hopping</source>
        <translation>跳ねずに</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Strict physics closes the gaps that evolution finds in the original: feet that creep, springs that are loaded at birth, and pushes that give free energy.</source>
        <translation>厳密な物理は、進化が元の物理に見つける抜け穴をふさぎます。じわじわ滑る足、生まれつき力を蓄えたばね、ただでエネルギーを生む押し戻しです。</translation>
    </message>
    <message>
        <source>Original (can be cheated)</source>
        <translation>元の物理（抜け穴あり）</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>What is selected on: a formula over distance, height, airtime, work, turns, joints and muscles.</source>
        <translation>選択の基準です。distance、height、airtime、work、turns、joints、muscles を使った数式で書きます。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The shape of the ground, unless you have drawn one. Any but level ground needs strict physics.</source>
        <translation>地面の形です（自分で描いた場合を除く）。平地以外には厳密な物理が必要です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>でこぼこ道</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <translation>ハードル</translation>
    </message>
    <message>
        <source>Terrain size</source>
        <translation>地形の大きさ</translation>
    </message>
    <message>
        <source>The height of the highest hills, stones and hurdles, and of each stair.</source>
        <translation>最も高い丘、石、ハードルの高さ、および階段 1 段の高さ。</translation>
    </message>
    <message>
        <source>Terrain seed</source>
        <translation>地形のシード</translation>
    </message>
    <message>
        <source>Chooses one terrain of this kind. The seed of the run does not change it.</source>
        <translation>この種類の地形を 1 つ選びます。実行のシードでは変わりません。</translation>
    </message>
    <message>
        <source>Drawn terrain</source>
        <translation>描いた地形</translation>
    </message>
    <message>
        <source>The ground as points [x, y] in metres, with rising x. It is level beyond its ends, and needs strict physics.</source>
        <translation>地面を点 [x, y]（メートル、x は昇順）で表します。両端の外は平らです。厳密な物理が必要です。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Replaces the gravity of the environment.</source>
        <translation>環境の重力を置き換えます。</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Replaces the slope of the environment. Above 0 the way leads uphill.</source>
        <translation>環境の傾斜を置き換えます。0 より大きいと上り坂です。</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Ground friction</source>
        <translation>地面の摩擦</translation>
    </message>
    <message>
        <source>Replaces the factor by which the environment multiplies the friction of each joint.</source>
        <translation>環境が各関節の摩擦に掛ける係数を置き換えます。</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>自己衝突</translation>
    </message>
    <message>
        <source>Without it, a body can pass through itself.</source>
        <translation>オフにすると、体が自分自身をすり抜けられます。</translation>
    </message>
    <message>
        <source>Muscle speed</source>
        <translation>筋肉の速さ</translation>
    </message>
    <message>
        <source>Under strict physics, how fast the length that a muscle pulls towards can change.</source>
        <translation>厳密な物理で、筋肉の目標の長さが変化できる速さ。</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家系</translation>
    </message>
    <message>
        <source>Floy size</source>
        <translation>Floy の大きさ</translation>
    </message>
    <message>
        <source>How wide a Floy is drawn.</source>
        <translation>Floy を描く幅です。</translation>
    </message>
    <message>
        <source>Colour the locals alike, by the founder of their line of descent, or by one gene, from blue for its lowest level to yellow for its highest.</source>
        <translation>在来個体を同じ色、家系の始祖ごとの色、または一つの遺伝子（最低は青、最高は黄）で塗ります。</translation>
    </message>
    <message>
        <source>Give a colour to each species, to each of three groups of species with similar rows of rules, or to each speed.</source>
        <translation>種ごと、ルールの行が似た三つのグループごと、または速さごとに色を付けます。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>糸状の軌跡</translation>
    </message>
    <message>
        <source>Draw each trail as an unbroken thread, however fast the movement is.</source>
        <translation>どんなに速く動いても、軌跡を途切れない糸として描きます。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>発光</translation>
    </message>
    <message>
        <source>How much light each individual sheds. Light adds up where they crowd.</source>
        <translation>各個体が放つ光の量です。密集した所では光が重なります。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour behind the world. With none, a PNG picture is transparent.</source>
        <translation>世界の背後の色です。なしにすると PNG 画像は透明になります。</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>枠への収め方</translation>
    </message>
    <message>
        <source>Fit shows the whole world once. Fill cuts it to the frame. Tile repeats a wrapped world without end, and fills the frame with any other.</source>
        <translation>「全体」は世界全体を一度表示します。「埋める」は枠に合わせて切り取ります。「並べる」は端がつながった世界を限りなく繰り返し、他の世界では枠を埋めます。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>埋める</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>並べる</translation>
    </message>
    <message>
        <source>gliding over %L1 steps</source>
        <translation>%L1 ステップかけて移行</translation>
    </message>
    <message>
        <source>%1, mean of %L2</source>
        <translation>%1（%L2 点の平均）</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>プレーン</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>絹</translation>
    </message>
    <message>
        <source>Ink on paper</source>
        <translation>紙とインク</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地図</translation>
    </message>
    <message>
        <source>What changes along this axis of the map.</source>
        <translation>地図のこの軸に沿って変わるものです。</translation>
    </message>
    <message>
        <source>How many cells there are along this axis.</source>
        <translation>この軸に沿ったセルの数です。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many genomes are tried in all. Raise it to extend an atlas.</source>
        <translation>試すゲノムの総数です。増やすとアトラスを延長できます。</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>平均の高さ</translation>
    </message>
    <message>
        <source>Work per metre</source>
        <translation>1 m あたりの仕事</translation>
    </message>
    <message>
        <source>J/m</source>
        <translation>J/m</translation>
    </message>
    <message>
        <source>Confirm for</source>
        <translation>確認の長さ</translation>
    </message>
    <message>
        <source>Mixing of species</source>
        <translation>種の混ざり具合</translation>
    </message>
    <message>
        <source>Size of bodies</source>
        <translation>塊の大きさ</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Share that travels</source>
        <translation>移動する割合</translation>
    </message>
    <message>
        <source>Merit</source>
        <translation>評点</translation>
    </message>
    <message>
        <source>The depth of the box. A change stretches what is in it.</source>
        <translation>箱の奥行きです。変更すると中身が引き伸ばされます。</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>The mass of each species, by which the sum of the forces on it is divided. If missing, all are 1.</source>
        <translation>各種の質量で、受ける力の合計がこれで割られます。未設定ならすべて 1 です。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>断面の厚さ</translation>
    </message>
    <message>
        <source>The share of a box&apos;s depth that is shown. A thin slice lets you look inside its bodies.</source>
        <translation>箱の奥行きのうち表示する割合です。薄くすると塊の内側が見えます。</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>断面の位置</translation>
    </message>
    <message>
        <source>Where the slice lies, from 0 at the front of the box to 1 at its back.</source>
        <translation>断面の位置です。箱の手前が 0、奥が 1 です。</translation>
    </message>
    <message>
        <source>Finalists are run this long, also in a larger copy, and count only if they neither stop nor race. 0 checks nothing.</source>
        <translation>最終候補をこの長さだけ、より大きな複製でも実行し、止まりも暴走もしないものだけを認めます。0 では確認しません。</translation>
    </message>
    <message>
        <source>Wall margin</source>
        <translation>壁の余白</translation>
    </message>
    <message>
        <source>Within this distance of a wall, a particle is pushed away from it.</source>
        <translation>壁からこの距離以内にある粒子は、壁から押し戻されます。</translation>
    </message>
    <message>
        <source>Wall push</source>
        <translation>壁の反発</translation>
    </message>
    <message>
        <source>This share of a particle&apos;s depth in the wall margin is added to its velocity, before friction.</source>
        <translation>粒子が壁の余白に入り込んだ深さにこの割合を掛け、摩擦の前に速度へ加えます。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>The method of evolution. A genetic algorithm is a selection with a survival.</source>
        <translation>進化の方法です。遺伝的アルゴリズムは、選択と生存の組み合わせです。</translation>
    </message>
    <message>
        <source>Who goes on. By default, top half keeps the better half, random parents and novelty nobody, random search the best, and every other selection an elite.</source>
        <translation>誰が次の世代に残るかです。既定では、「上位半数」は良いほうの半分を残し、「ランダムな親」と「新規性」は誰も残さず、「ランダム探索」は最良の個体を、その他の選択はエリートを残します。</translation>
    </message>
    <message>
        <source>How many of the best survive unchanged. If it is unset, two do, or none under novelty. At least one place is always left for a child.</source>
        <translation>そのまま生き残る上位個体の数です。未設定なら 2 個体で、新規性選択では 0 です。子の場所は必ず 1 つ以上残ります。</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>遺伝的アルゴリズム</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>How near the best a partial score must be. Automatic allows the median absolute deviation for real numbers, which are hardly ever equal, and nothing for whole ones.</source>
        <translation>部分スコアが最良にどれだけ近ければよいかです。「自動」は、ほとんど一致しない実数には中央絶対偏差を許し、整数には差を許しません。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Median deviation</source>
        <translation>中央絶対偏差</translation>
    </message>
    <message>
        <source>For each parent, the partial scores are taken in a random order, and each keeps only those that do best on it.</source>
        <translation>親ごとに部分スコアを無作為な順に調べ、それぞれで最も良い個体だけを残します。</translation>
    </message>
    <message>
        <source>Roulette (above the worst)</source>
        <translation>ルーレット（最下位との差）</translation>
    </message>
    <message>
        <source>Each parent is the fittest of this many filled cells, drawn at random.</source>
        <translation>親は、無作為に選んだこの数の埋まったセルのうち、最も適応度の高いものです。</translation>
    </message>
    <message>
        <source>Whether random bodies have each gene from its whole range.</source>
        <translation>無作為な体の各遺伝子を、その範囲全体から取るかどうかです。</translation>
    </message>
    <message>
        <source>Mutation scale</source>
        <translation>突然変異の倍率</translation>
    </message>
    <message>
        <source>Multiplies the mutation rate. The grid keeps the bodies varied, so small steps do better.</source>
        <translation>突然変異率に掛けます。格子が体の多様性を保つので、小さな変化のほうがうまくいきます。</translation>
    </message>
    <message>
        <source>px/time</source>
        <translation>px/時間</translation>
    </message>
    <message>
        <source>Allow weights of 0</source>
        <translation>重み 0 を許可</translation>
    </message>
    <message>
        <source>Lets proportional selection run where no fitness is above 0. It then draws parents at random.</source>
        <translation>適応度がどれも 0 以下でも比例選択を実行できるようにします。その場合、親は無作為に選ばれます。</translation>
    </message>
    <message>
        <source>CMA-ES</source>
        <translation>CMA-ES</translation>
    </message>
    <message>
        <source>All children are drawn from one normal distribution, which learns its centre, size and shape from their ranks. Once it has converged, it starts anew with twice the children.</source>
        <translation>すべての子を一つの正規分布から引きます。分布は子の順位から中心、大きさ、形を学びます。収束すると、子の数を 2 倍にしてやり直します。</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>初期ステップ幅</translation>
    </message>
    <message>
        <source>The standard deviation with which CMA-ES starts, as a share of each gene&apos;s range.</source>
        <translation>CMA-ES の開始時の標準偏差で、各遺伝子の範囲に対する割合です。</translation>
    </message>
    <message>
        <source>Children at first</source>
        <translation>最初の子の数</translation>
    </message>
    <message>
        <source>How many children a generation of CMA-ES has until its first restart. If it is unset, n genes give 4 + 3 ln n, rounded down.</source>
        <translation>最初の再始動までの CMA-ES の 1 世代の子の数です。未設定なら、遺伝子が n 個のとき 4 + 3 ln n を切り捨てた数になります。</translation>
    </message>
    <message>
        <source>Differential evolution</source>
        <translation>差分進化</translation>
    </message>
    <message>
        <source>Each individual has one child, which replaces it unless the child is worse. The child&apos;s new genes are those of a second individual, moved by the difference between two more.</source>
        <translation>各個体は子を一つ持ち、子が劣らなければ子に置き換わります。子の新しい遺伝子は、別の個体の遺伝子を、さらに別の二個体の差だけ動かしたものです。</translation>
    </message>
    <message>
        <source>Scale of differences</source>
        <translation>差分の倍率</translation>
    </message>
    <message>
        <source>Under differential evolution, the factor F by which a difference is multiplied.</source>
        <translation>差分進化で、差に掛ける係数 F です。</translation>
    </message>
    <message>
        <source>Chance of a new gene</source>
        <translation>新しい遺伝子の確率</translation>
    </message>
    <message>
        <source>Under differential evolution, the chance CR that a gene of a child is a new one. At least one always is.</source>
        <translation>差分進化で、子の遺伝子が新しいものになる確率 CR です。少なくとも一つは必ず新しくなります。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>A class in Python proposes the genomes, and is told their fitness.</source>
        <translation>Python のクラスがゲノムを提案し、その適応度を受け取ります。</translation>
    </message>
    <message>
        <source>Its settings</source>
        <translation>その設定</translation>
    </message>
    <message>
        <source>The values of what an algorithm in Python lists as tunable.</source>
        <translation>Python のアルゴリズムが tunable に挙げた設定の値です。</translation>
    </message>
    <message>
        <source>Their ranges</source>
        <translation>その範囲</translation>
    </message>
    <message>
        <source>The names and ranges of those values. The Python module sets them.</source>
        <translation>それらの値の名前と範囲です。Python モジュールが設定します。</translation>
    </message>
    <message>
        <source>Hill climber</source>
        <translation>山登り法</translation>
    </message>
    <message>
        <source>There is one parent. Its mutated child replaces it, unless the child is worse.</source>
        <translation>親は一つだけです。突然変異した子が劣らなければ、親に置き換わります。</translation>
    </message>
    <message>
        <source>NSGA-II</source>
        <translation>NSGA-II</translation>
    </message>
    <message>
        <source>Parents and survivors come from the best fronts, and within a front from its least crowded parts. The ranks here go by the first objective alone.</source>
        <translation>親と生存者は最良のフロントから、同じフロント内では最も混んでいない部分から選ばれます。ここでの順位は第一の目的だけによります。</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Reference point</source>
        <translation>参照点</translation>
    </message>
    <message>
        <source>Hypervolume</source>
        <translation>ハイパーボリューム</translation>
    </message>
    <message>
        <source>The area or volume between the reference point and the front of the living. It grows as the front advances or spreads.</source>
        <translation>参照点と、生きている個体のフロントとの間の面積または体積です。フロントが進むか広がると大きくなります。</translation>
    </message>
    <message>
        <source>Size of the front</source>
        <translation>フロントの大きさ</translation>
    </message>
    <message>
        <source>How many of the living no other dominates. Those with the same objectives count once.</source>
        <translation>生きている個体のうち、他のどれにも支配されないものの数です。目的の値が同じものは一つと数えます。</translation>
    </message>
    <message>
        <source>A function in Python chooses the parents.</source>
        <translation>Python の関数が親を選びます。</translation>
    </message>
    <message>
        <source>In the tests</source>
        <translation>テストでの成績</translation>
    </message>
    <message>
        <source>The median of what the champion of a run scores under the settings that it is tested on.</source>
        <translation>実行のチャンピオンが、テスト用の各設定で得たスコアの中央値です。</translation>
    </message>
    <message>
        <source>Offset of the QD score</source>
        <translation>QD スコアのオフセット</translation>
    </message>
    <message>
        <source>What the QD score adds to each cell&apos;s fitness. If it is unset, it lifts the worst usual value of the goal to 0.</source>
        <translation>QD スコアが各セルの適応度に足す値です。未設定なら、目標の通常の最悪値を 0 に引き上げます。</translation>
    </message>
    <message>
        <source>Tables to try</source>
        <translation>試すルール表の数</translation>
    </message>
    <message>
        <source>Finds to keep</source>
        <translation>残す発見の数</translation>
    </message>
    <message>
        <source>Also measures the work and the other quantities of the best body, and how hard each generation of the genetic algorithm selects. No result changes.</source>
        <translation>最良の体の仕事などの量と、遺伝的アルゴリズムの各世代の選択の強さも測ります。結果は変わりません。</translation>
    </message>
    <message>
        <source>This quantity of a goal, for the fittest body so far under the present conditions.</source>
        <translation>現在の条件でこれまでに最も適応した体の、目標に使えるこの量です。</translation>
    </message>
    <message>
        <source>Body plans</source>
        <translation>体の型</translation>
    </message>
    <message>
        <source>Two or three goals in place of the one, all maximised, such as [&quot;distance&quot;, &quot;-work&quot;]. The algorithm NSGA-II breeds the trade-off between them.</source>
        <translation>一つの目標の代わりに使う二つか三つの目標で、すべて最大化します。例: [&quot;distance&quot;, &quot;-work&quot;]。アルゴリズム NSGA-II がそのトレードオフを育てます。</translation>
    </message>
    <message>
        <source>The worst value of each objective that still counts towards the hypervolume. If it is unset, it is the worst that the formula gives over fixed, wide ranges of the quantities.</source>
        <translation>ハイパーボリュームに数える各目的の最悪値です。未設定なら、各量の固定された広い範囲で数式がとる最悪値になります。</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>コース数</translation>
    </message>
    <message>
        <source>Each body is scored by its mean over this many terrains of this kind, which takes as many times as long. The arena shows the first.</source>
        <translation>各体を、この種類の地形この数だけでの平均で採点します。時間もその倍数かかります。アリーナには最初の地形を表示します。</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>餌</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>餌の再生</translation>
    </message>
    <message>
        <source>The food that each cell of usual ground gains in a step.</source>
        <translation>ふつうの地面の各マスに 1 ステップで増える餌の量。</translation>
    </message>
    <message>
        <source>Richness</source>
        <translation>肥沃度</translation>
    </message>
    <message>
        <source>How many times faster food grows on rich ground.</source>
        <translation>肥沃な地面で餌が何倍の速さで育つか。</translation>
    </message>
    <message>
        <source>Cell capacity</source>
        <translation>マスの容量</translation>
    </message>
    <message>
        <source>The most food that grows in a cell, which is about 16 px wide.</source>
        <translation>1 つのマス（幅は約 16 px）に育つ餌の上限。</translation>
    </message>
    <message>
        <source>Grazing</source>
        <translation>採食量</translation>
    </message>
    <message>
        <source>The food that a grazing particle takes from its cell in a step, or else an equal share of what is there.</source>
        <translation>採食粒子が 1 ステップでマスから取る餌の量。足りなければ、ある分を等分します。</translation>
    </message>
    <message>
        <source>The chance that each rule of a child changes, and each of its counts by one.</source>
        <translation>子の各ルールが変わる確率、および各粒子数が 1 つ増減する確率。</translation>
    </message>
    <message>
        <source>The standard deviation of the change in a rule.</source>
        <translation>ルールの変化量の標準偏差。</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>The age at which an organism dies.</source>
        <translation>個体が死ぬ年齢。</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>維持コスト</translation>
    </message>
    <message>
        <source>The energy that an organism pays in each step.</source>
        <translation>個体が各ステップで支払うエネルギー。</translation>
    </message>
    <message>
        <source>Upkeep per particle</source>
        <translation>粒子あたりの維持コスト</translation>
    </message>
    <message>
        <source>What it pays on top of that for each of its particles.</source>
        <translation>それに加えて、粒子 1 つごとに支払う量。</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>かみつき</translation>
    </message>
    <message>
        <source>The energy that a mouth takes from another organism in a step.</source>
        <translation>口が 1 ステップでほかの個体から奪うエネルギー。</translation>
    </message>
    <message>
        <source>Bite yield</source>
        <translation>かみつきの効率</translation>
    </message>
    <message>
        <source>The share of a bite that the biter gains.</source>
        <translation>奪ったエネルギーのうち、かんだ側が得る割合。</translation>
    </message>
    <message>
        <source>Bite reach</source>
        <translation>かみつく距離</translation>
    </message>
    <message>
        <source>A mouth bites the nearest grazing particle of another organism within this distance.</source>
        <translation>口は、この距離内にあるほかの個体の最も近い採食粒子にかみつきます。</translation>
    </message>
    <message>
        <source>How many organisms with random genomes the world starts with.</source>
        <translation>ランダムなゲノムをもつ個体を最初に何体置くか。</translation>
    </message>
    <message>
        <source>The width of the world, whose edges wrap around.</source>
        <translation>世界の幅。端は反対側につながっています。</translation>
    </message>
    <message>
        <source>The height of the world, whose edges wrap around.</source>
        <translation>世界の高さ。端は反対側につながっています。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Where the ground starts rich or barren. The hand can paint over it.</source>
        <translation>最初にどこの地面が肥沃か不毛か。ブラシで塗り替えられます。</translation>
    </message>
    <message>
        <source>Usual everywhere</source>
        <translation>どこもふつう</translation>
    </message>
    <message>
        <source>Half rich</source>
        <translation>半分が肥沃</translation>
    </message>
    <message>
        <source>Oases</source>
        <translation>オアシス</translation>
    </message>
    <message>
        <source>Rich and barren stripes</source>
        <translation>肥沃と不毛の縞</translation>
    </message>
    <message>
        <source>Velocity kept</source>
        <translation>速度の保持率</translation>
    </message>
    <message>
        <source>No particle moves further in a step.</source>
        <translation>どの粒子も 1 ステップでこれ以上は動きません。</translation>
    </message>
    <message>
        <source>Particle limit</source>
        <translation>粒子数の上限</translation>
    </message>
    <message>
        <source>Births stop while they would take the world past this many particles.</source>
        <translation>世界の粒子数がこれを超える間は、誕生が止まります。</translation>
    </message>
    <message>
        <source>How strongly the food and the ground are shaded; 0 hides them.</source>
        <translation>餌と地面の色の濃さ。0 で非表示になります。</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>あなたの設計</translation>
    </message>
    <message>
        <source>The genome that you are editing, as an entry of a genome file.</source>
        <translation>編集中のゲノム。ゲノムファイルの 1 項目の形式です。</translation>
    </message>
    <message>
        <source>Ecosystem</source>
        <translation>生態系</translation>
    </message>
    <message>
        <source>Organisms</source>
        <translation>個体数</translation>
    </message>
    <message>
        <source>How many organisms are alive.</source>
        <translation>生きている個体の数。</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>平均の大きさ</translation>
    </message>
    <message>
        <source>The mean number of particles in an organism.</source>
        <translation>1 個体あたりの平均の粒子数。</translation>
    </message>
    <message>
        <source>The mean speed of the organisms&apos; centres.</source>
        <translation>個体の中心の平均の速さ。</translation>
    </message>
    <message>
        <source>The mean number of ancestors of the living.</source>
        <translation>生きている個体の祖先の数の平均。</translation>
    </message>
    <message>
        <source>Bitten over grazed</source>
        <translation>かみつき／採食</translation>
    </message>
    <message>
        <source>The energy that victims lost to bites over the energy that was grazed, in about the last 100 steps.</source>
        <translation>直近の約 100 ステップで、かまれて失われたエネルギーを採食されたエネルギーで割った値。</translation>
    </message>
    <message>
        <source>The mean food in a cell.</source>
        <translation>1 マスあたりの平均の餌の量。</translation>
    </message>
    <message>
        <source>Lineages</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>The founders that are alive or have living descendants.</source>
        <translation>生きているか、生きている子孫がいる始祖の数。</translation>
    </message>
    <message>
        <source>The share of the living that descend from the design that was released last.</source>
        <translation>生きている個体のうち、最後に放した設計の子孫の割合。</translation>
    </message>
    <message>
        <source>Steps at the limit</source>
        <translation>上限に達したステップ</translation>
    </message>
    <message>
        <source>The steps so far in which births stopped because the world was at its limit of particles.</source>
        <translation>世界が粒子数の上限に達して誕生が止まった、これまでのステップ数。</translation>
    </message>
    <message>
        <source>Attraction to centre</source>
        <translation>中心への引力</translation>
    </message>
    <message>
        <source>Free will</source>
        <translation>自由意志</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>隣の個体数</translation>
    </message>
    <message>
        <source>of range</source>
        <translation>範囲比</translation>
    </message>
    <message>
        <source>A genome is scored by a function in Python.</source>
        <translation>Python の関数がゲノムを評価します。</translation>
    </message>
    <message>
        <source>A genome is scored by the formula that you type under Parameters.</source>
        <translation>ゲノムは「パラメーター」に入力した数式で採点されます。</translation>
    </message>
    <message>
        <source>Knapsack</source>
        <translation>ナップサック</translation>
    </message>
    <message>
        <source>The fitness is the value of the packed items, or minus their excess weight if they do not fit.</source>
        <translation>適応度は詰めた品物の価値です。入りきらないときは、超過した重さにマイナスを付けた値です。</translation>
    </message>
    <message>
        <source>On a problem, a genetic algorithm always has the diagnostics.</source>
        <translation>問題では、遺伝的アルゴリズムは常に診断を行います。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>変異の方式</translation>
    </message>
    <message>
        <source>How real genes vary. Gaussian swaps whole genes and takes normal steps. Polynomial is simulated binary crossover with polynomial mutation, which Automatic chooses for several objectives.</source>
        <translation>実数の遺伝子の変え方です。「ガウス」は遺伝子を丸ごと交換し、正規分布で動かします。「多項式」は SBX 交叉と多項式突然変異で、複数の目的では「自動」がこれを選びます。</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>ガウス</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多項式</translation>
    </message>
    <message>
        <source>Distribution index</source>
        <translation>分布指数</translation>
    </message>
    <message>
        <source>The higher it is, the closer a child&apos;s genes stay to its parents&apos;.</source>
        <translation>高いほど、子の遺伝子は親の近くにとどまります。</translation>
    </message>
    <message>
        <source>Best cost</source>
        <translation>最小コスト</translation>
    </message>
    <message>
        <source>The lowest cost so far.</source>
        <translation>これまでで最も低いコストです。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>How far the best so far falls short of the optimum.</source>
        <translation>これまでの最良が最適値にどれだけ届かないかです。</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>都市</translation>
    </message>
    <message>
        <source>The x and y of each city. If it is unset, they are drawn from the instance.</source>
        <translation>各都市の x と y です。未設定なら、インスタンスから生成します。</translation>
    </message>
    <message>
        <source>Round each leg</source>
        <translation>区間を丸める</translation>
    </message>
    <message>
        <source>Rounds the distance between two cities to a whole number, as TSPLIB does.</source>
        <translation>TSPLIB と同じく、二都市間の距離を整数に丸めます。</translation>
    </message>
    <message>
        <source>The score, from the genes x1, x2 and so on. Higher is better unless it is minimised, and a result that is not a finite number is unfit.</source>
        <translation>遺伝子 x1、x2 などから求めるスコアです。最小化しない限り高いほど良く、有限の数でない結果は不適格です。</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Makes the score a cost, so that lower is better.</source>
        <translation>スコアをコストとして扱い、低いほど良いものとします。</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最適値</translation>
    </message>
    <message>
        <source>The best score or cost that there is, if you know it. The error is measured from it.</source>
        <translation>ありうる最良のスコアまたはコストです（分かっている場合）。誤差はここから測ります。</translation>
    </message>
    <message>
        <source>Kind of genes</source>
        <translation>遺伝子の種類</translation>
    </message>
    <message>
        <source>What a gene can be. A permutation has each whole number from 0 once.</source>
        <translation>遺伝子がとれる値です。順列は 0 からの各整数を一度ずつ含みます。</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>実数</translation>
    </message>
    <message>
        <source>Whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット</translation>
    </message>
    <message>
        <source>A permutation</source>
        <translation>順列</translation>
    </message>
    <message>
        <source>Lowest of each</source>
        <translation>それぞれの下限</translation>
    </message>
    <message>
        <source>A least value for each gene, in place of one for all.</source>
        <translation>全体で一つの最小値の代わりに使う、遺伝子ごとの最小値です。</translation>
    </message>
    <message>
        <source>Highest of each</source>
        <translation>それぞれの上限</translation>
    </message>
    <message>
        <source>A greatest value for each gene, in place of one for all.</source>
        <translation>全体で一つの最大値の代わりに使う、遺伝子ごとの最大値です。</translation>
    </message>
    <message>
        <source>Partial scores</source>
        <translation>部分スコア</translation>
    </message>
    <message>
        <source>What lexicase takes as the cases of a formula: each term of its sum, or only the whole.</source>
        <translation>レキシケース選択が数式のケースとして使うものです。和の各項か、全体だけかを選びます。</translation>
    </message>
    <message>
        <source>Each term</source>
        <translation>各項</translation>
    </message>
    <message>
        <source>The whole</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Two or three formulas in place of the one, such as x1, 1 - x1^2 - x2^2. All are maximised, unless Minimise is on.</source>
        <translation>一つの数式の代わりに使う二つか三つの数式です。例: x1, 1 - x1^2 - x2^2。「最小化」がオフなら、すべて最大化します。</translation>
    </message>
    <message>
        <source>For each objective, the worst score or cost that still counts towards the hypervolume.</source>
        <translation>ハイパーボリュームに数える、各目的の最悪のスコアまたはコストです。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The greatest error that counts as solved.</source>
        <translation>解けたとみなす最大の誤差です。</translation>
    </message>
    <message>
        <source>One smooth bowl: the cost is the sum of the squares of the genes.</source>
        <translation>なめらかな一つの椀です。コストは遺伝子の二乗和です。</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>楕円体</translation>
    </message>
    <message>
        <source>A narrow bowl, in which the last gene costs a million times as much as the first.</source>
        <translation>細長い椀で、最後の遺伝子のコストは最初の遺伝子の百万倍です。</translation>
    </message>
    <message>
        <source>Rosenbrock</source>
        <translation>Rosenbrock</translation>
    </message>
    <message>
        <source>A long, curved valley. The cost is lowest where every gene is 1.</source>
        <translation>長く曲がった谷です。すべての遺伝子が 1 のときコストが最小になります。</translation>
    </message>
    <message>
        <source>A bowl covered with small dips, of which the one in the middle costs least.</source>
        <translation>小さなくぼみに覆われた椀で、中央のくぼみのコストが最小です。</translation>
    </message>
    <message>
        <source>Ackley</source>
        <translation>Ackley</translation>
    </message>
    <message>
        <source>A dimpled plain of high cost, with one deep funnel in the middle.</source>
        <translation>くぼみだらけの高コストの平原で、中央に深い漏斗が一つあります。</translation>
    </message>
    <message>
        <source>Travelling salesman</source>
        <translation>巡回セールスマン</translation>
    </message>
    <message>
        <source>The cost is the length of a round trip through all cities.</source>
        <translation>コストは、すべての都市を巡って戻る道のりの長さです。</translation>
    </message>
    <message>
        <source>ZDT1</source>
        <translation>ZDT1</translation>
    </message>
    <message>
        <source>Two costs in conflict, with a front that is convex.</source>
        <translation>対立する二つのコストで、フロントは凸です。</translation>
    </message>
    <message>
        <source>ZDT2</source>
        <translation>ZDT2</translation>
    </message>
    <message>
        <source>Two costs in conflict, with a front that is concave.</source>
        <translation>対立する二つのコストで、フロントは凹です。</translation>
    </message>
    <message>
        <source>ZDT3</source>
        <translation>ZDT3</translation>
    </message>
    <message>
        <source>Two costs in conflict, with a front in five pieces.</source>
        <translation>対立する二つのコストで、フロントは五つに分かれます。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>The lowest joint reaches %L1 m</source>
        <translation>いちばん低い関節が %L1 m に到達</translation>
    </message>
    <message>
        <source>Each row is moved by each column</source>
        <translation>各行は各列に動かされます</translation>
    </message>
    <message>
        <source>Confirm thoroughly</source>
        <translation>徹底的に確認</translation>
    </message>
    <message>
        <source>Also tries the larger copy of a finalist whose small copy looks likely to race. That takes longer, and lets more tables pass.</source>
        <translation>小さな複製が暴走しそうな最終候補についても、大きな複製を試します。時間はかかりますが、通過する表が増えます。</translation>
    </message>
    <message>
        <source>Penalty for fading</source>
        <translation>失速のペナルティ</translation>
    </message>
    <message>
        <source>How much a finalist loses for having slowed to below the band by the end of its confirmation.</source>
        <translation>確認の終わりまでに速度帯を下回った最終候補が失うスコアの大きさ。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>演算精度</translation>
    </message>
    <message>
        <source>The precision of strict physics. Single is faster. An audit always checks in double precision.</source>
        <translation>厳密な物理の計算精度です。単精度のほうが高速です。監査は常に倍精度で行います。</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>単精度</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>倍精度</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Selection methods</source>
        <translation>選択方法</translation>
    </message>
    <message>
        <source>Amoebas</source>
        <translation>アメーバ</translation>
    </message>
    <message>
        <source>Soft bodies creep about inside white membranes.</source>
        <translation>柔らかな体が、白い膜に包まれてはい回ります。</translation>
    </message>
    <message>
        <source>Caterpillars</source>
        <translation>イモムシ</translation>
    </message>
    <message>
        <source>Segmented bodies crawl through a white lattice, between resting eggs.</source>
        <translation>節のある体が、じっとした卵の間をぬって白い格子の中をはい進みます。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>細胞</translation>
    </message>
    <message>
        <source>Layered cells drift through a blue sea, and now and then swallow each other.

Drag a cell of the rule matrix up or down, and watch the world and the charts respond. Ctrl+Z takes it back.</source>
        <translation>層をなす細胞が青い海を漂い、ときどき互いを飲み込みます。

ルール行列のセルを上下にドラッグして、世界とグラフの反応を見てみましょう。Ctrl+Z で元に戻せます。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Each species holds on to its two neighbours and repels the rest, so beads link into chains. The table is symmetric, and only the noise keeps it moving.</source>
        <translation>それぞれの種が両隣の種を引きつけ、残りを遠ざけるので、粒が鎖状につながります。表は対称で、動き続けるのはノイズのおかげです。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追いかけっこ</translation>
    </message>
    <message>
        <source>Red chases Blue, and Blue flees Red. Two unequal rules are enough to keep a world moving.

Press Symmetric to end the chase.</source>
        <translation>赤は青を追い、青は赤から逃げます。釣り合わないルールが 2 つあれば、世界は動き続けます。

「対称化」を押すと追いかけっこが終わります。</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Dense heads push bow waves through a haze, with red tails behind.</source>
        <translation>密な頭部がもやの中で波を押し分け、赤い尾を引きます。</translation>
    </message>
    <message>
        <source>Skaters</source>
        <translation>スケーター</translation>
    </message>
    <message>
        <source>On ice, feet have a tenth of their friction.</source>
        <translation>氷の上では、足の摩擦が 10 分の 1 になります。</translation>
    </message>
    <message>
        <source>Moon hoppers</source>
        <translation>月面ジャンパー</translation>
    </message>
    <message>
        <source>Climbers</source>
        <translation>クライマー</translation>
    </message>
    <message>
        <source>A hill of ten degrees, down which most newborns slide.</source>
        <translation>傾斜 10 度の坂です。生まれたばかりの個体はたいてい滑り落ちます。</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>スイマー</translation>
    </message>
    <message>
        <source>No weight, and water that resists a rod moving sideways far more than one moving lengthways.</source>
        <translation>重さはなく、水は縦に動く棒より横に動く棒にはるかに強く抵抗します。</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>歩行者</translation>
    </message>
    <message>
        <source>Random bodies of joints and muscles evolve to go as far as they can in fifteen seconds.

Press Run. Click any body in the population to see how it works, and change it.</source>
        <translation>関節と筋肉でできたランダムな体が、15 秒でできるだけ遠くへ進むよう進化します。

「実行」を押しましょう。集団の中の体をクリックすると、仕組みを見たり、変更したりできます。</translation>
    </message>
    <message>
        <source>In a box</source>
        <translation>箱の中</translation>
    </message>
    <message>
        <source>The same rules on a third axis. Drag to go round the box, and turn the wheel to zoom.</source>
        <translation>同じ規則に 3 本目の軸を加えたものです。ドラッグで箱の周りを回り、ホイールでズームします。</translation>
    </message>
    <message>
        <source>The article</source>
        <translation>記事版</translation>
    </message>
    <message>
        <source>The Swarma wiki&apos;s retelling: each Floy heeds its nearest neighbours, and the flock is looser.</source>
        <translation>Swarma wiki による再現です。各 Floy は最も近い個体に注目し、群れは緩やかになります。</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>慎重派</translation>
    </message>
    <message>
        <source>Evolving Floys for whom safety counts three times as much as biting.</source>
        <translation>安全をかみつきの 3 倍重視して進化する Floy です。</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>進化</translation>
    </message>
    <message>
        <source>Each local has twelve genes of its own. Those that bite the stranger and stay near their flockmates become the parents of the next generation.</source>
        <translation>在来個体はそれぞれ 12 個の遺伝子を持ちます。よそ者にかみつき、仲間の近くにいる個体が次の世代の親になります。</translation>
    </message>
    <message>
        <source>Risk Taking</source>
        <translation>冒険派</translation>
    </message>
    <message>
        <source>Evolving Floys for whom biting counts three times as much as safety.</source>
        <translation>かみつきを安全の 3 倍重視して進化する Floy です。</translation>
    </message>
    <message>
        <source>Floys</source>
        <translation>Floys</translation>
    </message>
    <message>
        <source>Ariel Dolan&apos;s flock. Each Floy heeds two neighbours and the middle of its territory.

Press Strangers, and watch the locals attack.</source>
        <translation>Ariel Dolan の群れです。各 Floy は隣の 2 匹と縄張りの中心に注目します。

「よそ者」を押して、在来個体が襲いかかる様子を見てみましょう。</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>The model&apos;s defaults: five species, with rules drawn from the seed.</source>
        <translation>モデルの既定値です。種は 5 つで、ルールはシードから生成されます。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>輪</translation>
    </message>
    <message>
        <source>Each species is drawn only to the next, and the last to the first. They settle into spinning pinwheels.</source>
        <translation>それぞれの種は次の種にだけ、最後の種は最初の種に引かれます。やがて回る風車の形に落ち着きます。</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>ヘビ</translation>
    </message>
    <message>
        <source>Each species clumps and follows the next, so the clumps line up and slither.</source>
        <translation>それぞれの種が固まって次の種を追うので、塊が一列に並んでくねくね進みます。</translation>
    </message>
    <message>
        <source>Fast, banded bodies plough lanes through green plankton.</source>
        <translation>しま模様の速い体が、緑のプランクトンの中に道を切り開きます。</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>葉脈</translation>
    </message>
    <message>
        <source>Red channels with green walls spread slowly through the whole world.</source>
        <translation>緑の壁を持つ赤い管が、世界全体にゆっくり広がります。</translation>
    </message>
    <message>
        <source>Two ways of choosing parents breed walkers on flat ground, and an audit checks their champions.</source>
        <translation>2 通りの親の選び方で平地の歩行者を進化させ、そのチャンピオンを監査で確かめます。</translation>
    </message>
    <message>
        <source>Three methods in two environments</source>
        <translation>2 つの環境での 3 つの方法</translation>
    </message>
    <message>
        <source>Does the order of the methods on flat ground hold on the Moon?</source>
        <translation>平地での方法の順位は、月面でも成り立つでしょうか？</translation>
    </message>
    <message>
        <source>Selection in a flock</source>
        <translation>群れでの選択</translation>
    </message>
    <message>
        <source>Flocks evolve for 30 generations, and are judged by how often they bite the stranger.</source>
        <translation>群れを 30 世代進化させ、よそ者にかみつく頻度で比べます。</translation>
    </message>
    <message>
        <source>Neighbours in a flock</source>
        <translation>群れの中の隣の個体</translation>
    </message>
    <message>
        <source>Does a flock keep closer together when each Floy heeds more neighbours?</source>
        <translation>各 Floy が気にかける隣の個体が増えると、群れはより密にまとまるでしょうか？</translation>
    </message>
    <message>
        <source>Mutation against selection</source>
        <translation>突然変異と選択</translation>
    </message>
    <message>
        <source>Which rate of mutation suits which method?</source>
        <translation>どの方法にどの突然変異率が合うでしょうか？</translation>
    </message>
    <message>
        <source>One rule in a world of particles</source>
        <translation>粒子の世界の 1 つのルール</translation>
    </message>
    <message>
        <source>The first species repels, ignores or attracts itself.</source>
        <translation>最初の種が、同じ種を退けるか、無視するか、引き寄せます。</translation>
    </message>
    <message>
        <source>Tournament sizes</source>
        <translation>トーナメントサイズの比較</translation>
    </message>
    <message>
        <source>One method at five strengths, on a smooth problem and on a rugged one.</source>
        <translation>1 つの方法を 5 段階の強さで、なめらかな問題と起伏の激しい問題に試します。</translation>
    </message>
    <message>
        <source>Eight methods on three problems</source>
        <translation>3 つの問題での 8 つの方法</translation>
    </message>
    <message>
        <source>Which way of choosing parents wins where, and is it more than pressure? It takes a few seconds.</source>
        <translation>どの親の選び方がどこで勝つでしょうか？それは選択圧だけでは説明できない差でしょうか？数秒で終わります。</translation>
    </message>
    <message>
        <source>Your own formula</source>
        <translation>自分で書く数式</translation>
    </message>
    <message>
        <source>Type any fitness under Formula, in the genes x1 and x2, and the landscape follows. It may use + - * / ^, comparisons, and functions such as sin, exp, sqrt, abs, min and max.

Try -abs(x1^2 + x2^2 - 9) for a ring.</source>
        <translation>「数式」に遺伝子 x1 と x2 を使った好きな適応度を入力すると、地形がそれに合わせて変わります。+ - * / ^ と比較のほか、sin、exp、sqrt、abs、min、max などの関数が使えます。

-abs(x1^2 + x2^2 - 9) を試すと、輪ができます。</translation>
    </message>
    <message>
        <source>A rugged landscape</source>
        <translation>起伏の激しい地形</translation>
    </message>
    <message>
        <source>What each bit is worth depends at random on the next five, so there are many peaks. The status bar gives the height of the highest.

Try new seeds: the landscape stays the same, but the population climbs another peak. With a k of 0 there is only one.</source>
        <translation>各ビットの価値が続く 5 ビットに応じてランダムに決まるため、峰がたくさんあります。最も高い峰の高さはステータスバーに表示されます。

新しいシードを試してみましょう。地形は同じままですが、集団は別の峰に登ります。k が 0 なら峰は 1 つだけです。</translation>
    </message>
    <message>
        <source>The (1+1) EA</source>
        <translation>(1+1) EA</translation>
    </message>
    <message>
        <source>One parent has one mutated child, which replaces it unless it is worse. Theory says that this takes 1,070 evaluations on average to solve OneMax, and 8,574 to solve Leading ones.

Run it with a few seeds, and read where it was solved in the status bar.</source>
        <translation>1 体の親が突然変異した子を 1 体作り、子は劣らなければ親と置き換わります。理論上、OneMax を解くには平均 1,070 回、LeadingOnes を解くには平均 8,574 回の評価がかかります。

いくつかのシードで実行し、解けた時点をステータスバーで確かめましょう。</translation>
    </message>
    <message>
        <source>Many peaks</source>
        <translation>たくさんの峰</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>乗っ取り</translation>
    </message>
    <message>
        <source>There is no mutation and no crossover, so selection can only copy. Step through the generations, and watch the best genome fill the picture.

A tournament of 2 takes about nine generations. Try a tournament of 8, and then Random parents, under which chance alone decides.</source>
        <translation>突然変異も交叉もないため、選択にできるのはコピーだけです。1 世代ずつ進めて、最良のゲノムが画面を埋めていく様子を見ましょう。

サイズ 2 のトーナメントでは約 9 世代かかります。サイズ 8 のトーナメントを試し、次に、偶然だけで決まる「ランダムな親」を試してみましょう。</translation>
    </message>
    <message>
        <source>A trap for the greedy</source>
        <translation>欲張りを誘う罠</translation>
    </message>
    <message>
        <source>OneMax</source>
        <translation>OneMax</translation>
    </message>
    <message>
        <source>The simplest test of a genetic algorithm: the more ones, the fitter. Each row is an individual, with the best at the top, and a light cell is a one.

Press Run, and watch the columns fill. Then change Selection, and see in the Selection panel who gets the children.</source>
        <translation>遺伝的アルゴリズムの最も単純なテストで、1 が多いほど適応度が高くなります。各行が 1 個体で、最良の個体がいちばん上にあり、明るいセルが 1 です。

「実行」を押して、列が埋まっていく様子を見ましょう。次に「選択」を変え、どの個体が子を残すかを「選択」パネルで確かめましょう。</translation>
    </message>
    <message>
        <source>Each dot is an individual with two real genes, on a landscape where lighter is higher. The peak in the middle is the highest.

The population soon gathers round one peak. Set Survival to Crowding, turn Crossover off and restart, and it holds dozens at once.</source>
        <translation>点は実数の遺伝子を 2 つ持つ個体で、地形は明るいほど高くなります。中央の峰が最も高い峰です。

集団はすぐに 1 つの峰のまわりに集まります。生存をクラウディングにし、交叉をオフにして最初からやり直すと、数十の峰を同時に保ちます。</translation>
    </message>
    <message>
        <source>Lesson: a cheat</source>
        <translation>レッスン：ずる</translation>
    </message>
    <message>
        <source>Thrifty walkers</source>
        <translation>省エネの歩行者</translation>
    </message>
    <message>
        <source>Race walkers</source>
        <translation>競歩の選手</translation>
    </message>
    <message>
        <source>The goal is distance without hopping: time in the air costs dearly. The Gait tab of the inspector shows that a foot is always down.</source>
        <translation>目標は跳ねずに進む距離です。滞空時間は大きく減点されます。インスペクターの「歩容」タブで、常にどれかの足が着いていることがわかります。</translation>
    </message>
    <message>
        <source>High jumpers</source>
        <translation>高跳びの選手</translation>
    </message>
    <message>
        <source>The goal is height: how far above the ground the lowest joint gets. Distance counts for nothing.</source>
        <translation>目標は高さ、つまり最も低い関節が地面からどれだけ離れるかです。距離は評価されません。</translation>
    </message>
    <message>
        <source>Hurdlers</source>
        <translation>ハードルの選手</translation>
    </message>
    <message>
        <source>Hurdles stand in the way. Choose another terrain in the parameters, or press Draw Terrain and drag in the arena.</source>
        <translation>行く手にハードルがあります。パラメーターで別の地形を選ぶか、「地形を描く」を押してアリーナでドラッグしてください。</translation>
    </message>
    <message>
        <source>Strict walkers</source>
        <translation>厳密な歩行者</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>白紙</translation>
    </message>
    <message>
        <source>Pitfall: the colours blur</source>
        <translation>落とし穴：色が見分けにくい</translation>
    </message>
    <message>
        <source>Pitfall: the motion dies</source>
        <translation>落とし穴：動きが止まる</translation>
    </message>
    <message>
        <source>Pitfall: fast jitter</source>
        <translation>落とし穴：速い震え</translation>
    </message>
    <message>
        <source>Pitfall: frozen lumps</source>
        <translation>落とし穴：固まった塊</translation>
    </message>
    <message>
        <source>Many Floys</source>
        <translation>たくさんの Floy</translation>
    </message>
    <message>
        <source>One Floy</source>
        <translation>一匹の Floy</translation>
    </message>
    <message>
        <source>Pitfall: one racing body</source>
        <translation>落とし穴：暴走する一つの塊</translation>
    </message>
    <message>
        <source>Pitfall: slow steps</source>
        <translation>落とし穴：ステップが遅い</translation>
    </message>
    <message>
        <source>The tutorial&apos;s world</source>
        <translation>チュートリアルの世界</translation>
    </message>
    <message>
        <source>Two Floys</source>
        <translation>二匹の Floy</translation>
    </message>
    <message>
        <source>Two swarms</source>
        <translation>二つの群れ</translation>
    </message>
    <message>
        <source>Pitfall: all at the walls</source>
        <translation>落とし穴：壁に張り付く</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>カーニバル</translation>
    </message>
    <message>
        <source>Five species chase each other round a circle, in every colour at once.</source>
        <translation>五つの種が輪になって追いかけ合い、あらゆる色が一度に現れます。</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>紙吹雪</translation>
    </message>
    <message>
        <source>Nine species make and break small knots in a fine dust.</source>
        <translation>九つの種が、細かな塵の中で小さな結び目を作っては壊します。</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>珊瑚</translation>
    </message>
    <message>
        <source>Tiny round polyps crowd a reef, and some of them boil over.</source>
        <translation>小さな丸いポリプが礁にひしめき、いくつかは沸き立ちます。</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>残り火</translation>
    </message>
    <message>
        <source>Flakes drift and flare. The brighter a particle is, the faster it moves.</source>
        <translation>火の粉が漂い、燃え上がります。明るい粒子ほど速く動いています。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>蛍</translation>
    </message>
    <message>
        <source>A few hundred lights dart about and never settle.</source>
        <translation>数百の光が飛び回り、決して落ち着きません。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>Three species each hunt the next and flee the last, and burst wherever they meet.

Drag a cell of the rule matrix up or down, and watch the world and the charts respond. Ctrl+Z takes it back, and F11 fills the screen.</source>
        <translation>三つの種がそれぞれ次を追い、前から逃げ、出会う所ではじけます。

ルール行列のセルを上下にドラッグして、世界とグラフの反応を見てください。Ctrl+Z で元に戻り、F11 で全画面になります。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>霜</translation>
    </message>
    <message>
        <source>Fine blue fans open and close on a white ground.</source>
        <translation>白地の上で、細い青の扇が開いては閉じます。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Only 220 particles, seen from close up, each drawing its own line.</source>
        <translation>わずか 220 個の粒子を間近で見ます。それぞれが自分の線を描きます。</translation>
    </message>
    <message>
        <source>Water lilies</source>
        <translation>睡蓮</translation>
    </message>
    <message>
        <source>A few large rotors turn in a walled pond.</source>
        <translation>壁に囲まれた池で、いくつかの大きな回転体が回ります。</translation>
    </message>
    <message>
        <source>Pinwheels</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Small wheels of four colours spin on paper.</source>
        <translation>四色の小さな車が紙の上で回ります。</translation>
    </message>
    <message>
        <source>Plankton</source>
        <translation>プランクトン</translation>
    </message>
    <message>
        <source>Hundreds of glowing specks slowly swallow each other in a wide sea.</source>
        <translation>広い海で、何百もの光る粒がゆっくり互いを飲み込みます。</translation>
    </message>
    <message>
        <source>Reactors</source>
        <translation>反応炉</translation>
    </message>
    <message>
        <source>Cold violet cells lie among a few that run hot. Colour shows speed.</source>
        <translation>冷たい紫の細胞の間に、熱いものがいくつかあります。色は速さを表します。</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Two species stream in channels between islands of the third.</source>
        <translation>二つの種が、三つ目の種の島の間の水路を流れます。</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>絹</translation>
    </message>
    <message>
        <source>Gold and rose chase each other over long distances, in slow folds.</source>
        <translation>金色と薔薇色が遠くから追いかけ合い、ゆるやかなひだを作ります。</translation>
    </message>
    <message>
        <source>Tides</source>
        <translation>潮</translation>
    </message>
    <message>
        <source>Wide, fast waves of four species sweep through each other.</source>
        <translation>四つの種の広く速い波が互いを通り抜けます。</translation>
    </message>
    <message>
        <source>Two species that ignore each other.

In the rule matrix, type 1 at row Red, column Blue, and -1 at row Blue, column Red: red hunts and blue flees. Then set Species to 3 and choose Generate &gt; Ring: each species follows the next, and they gather into beads.</source>
        <translation>互いを無視する二つの種です。

ルール行列の赤の行・青の列に 1、青の行・赤の列に -1 を入力すると、赤が追い、青が逃げます。次に種を 3 にして「生成 &gt; 輪」を選ぶと、各種が次の種を追い、玉のように集まります。</translation>
    </message>
    <message>
        <source>Fireworks in 3D</source>
        <translation>3D の花火</translation>
    </message>
    <message>
        <source>Three species hunt each other through a box.</source>
        <translation>三つの種が箱の中で互いを追います。</translation>
    </message>
    <message>
        <source>Cells in 3D</source>
        <translation>3D の細胞</translation>
    </message>
    <message>
        <source>Rotors</source>
        <translation>回転球</translation>
    </message>
    <message>
        <source>The rules of Pinwheels make balls that turn as they drift.</source>
        <translation>「風車」のルールが、漂いながら回る球を作ります。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>A pull to the centre holds a chase together, and it flares out on every side.</source>
        <translation>中心への引力が追いかけっこを一つにまとめ、四方へ炎を噴き出します。</translation>
    </message>
    <message>
        <source>The goal is distance for each joule of muscle work. Compare the champion&apos;s work with that of the plain walkers.</source>
        <translation>目標は筋肉の仕事 1 ジュールあたりの距離です。チャンピオンの仕事を、ふつうの歩行者のものと比べてみてください。</translation>
    </message>
    <message>
        <source>With a sixth of the gravity, feet have little grip and every hop is long.</source>
        <translation>重力が 6 分の 1 なので、足は踏ん張りにくく、ひと跳びが長くなります。</translation>
    </message>
    <message>
        <source>The original&apos;s walkers</source>
        <translation>オリジナルの歩行者</translation>
    </message>
    <message>
        <source>The physics of the original program, exactly. Evolution soon finds its gaps, so these distances are not to be trusted. Audit the champion to see how it cheats.</source>
        <translation>元のプログラムとまったく同じ物理です。進化はすぐにその穴を見つけるので、この距離は信用できません。チャンピオンを監査して、どんなずるをしているか見てみてください。</translation>
    </message>
    <message>
        <source>The usual walkers, to set beside the original&apos;s. Here feet cannot creep, springs start at rest and no push gives free energy. Audit the champion of each to see the difference.</source>
        <translation>オリジナルと比べるための、ふつうの歩行者です。ここでは足はずり動かず、ばねは静止から始まり、押し合いがただでエネルギーを生むこともありません。両方のチャンピオンを監査して、違いを見てみてください。</translation>
    </message>
    <message>
        <source>A genetic algorithm against the baselines</source>
        <translation>遺伝的アルゴリズムと基準手法</translation>
    </message>
    <message>
        <source>How near to the optimum do a genetic algorithm and three standard methods come on four problems? It takes a few seconds.</source>
        <translation>遺伝的アルゴリズムと三つの標準手法は、四つの問題でどこまで最適値に近づくでしょうか。数秒かかります。</translation>
    </message>
    <message>
        <source>Bred on one course or on five</source>
        <translation>一つのコースで育てるか、五つで育てるか</translation>
    </message>
    <message>
        <source>Do walkers that were bred on five rough courses go further on unseen ones? Each body then takes five trials, so this takes some minutes.</source>
        <translation>五つの荒れたコースで育てた歩行者は、未知のコースでより遠くへ行けるでしょうか。各体が五回試走するため、数分かかります。</translation>
    </message>
    <message>
        <source>Does rich food make organisms small?</source>
        <translation>餌が豊かだと個体は小さくなるか？</translation>
    </message>
    <message>
        <source>The same founders live on poor, usual and rich ground.</source>
        <translation>同じ始祖が、やせた地面、ふつうの地面、肥沃な地面で暮らします。</translation>
    </message>
    <message>
        <source>Tuned against untuned</source>
        <translation>調整ありと調整なし</translation>
    </message>
    <message>
        <source>Does the order of four methods hold when each has had the same chance to find its best settings? It takes a few seconds.</source>
        <translation>四つの手法に最良の設定を探す機会を等しく与えても、順位は変わらないでしょうか。数秒かかります。</translation>
    </message>
    <message>
        <source>This body was bred under the original physics, and the arena shows it under both. Under the original it lives off errors of the coarse time step. Under strict physics those are gone, and so is its speed.

Open Details in the Genome dock, and press Audit to see what gives it away.</source>
        <translation>この体は元の物理で進化したもので、アリーナには両方の物理での動きが表示されます。元の物理では、粗い時間刻みの誤差を利用しています。厳密な物理ではその誤差がなくなり、速さも失われます。

「ゲノム」パネルの「詳細」を開いて「監査」を押すと、何でばれるかが分かります。</translation>
    </message>
    <message>
        <source>Far or thrifty</source>
        <translation>遠くへ行くか、節約するか</translation>
    </message>
    <message>
        <source>Two goals at once: to go far, and to do little work. No body is best at both, so NSGA-II breeds a whole front of them. Run it, and point along the front to play each, from the thrifty crawler to the costly sprinter.</source>
        <translation>目標は同時に二つ、遠くへ行くことと仕事を少なくすることです。両方で最良の体はないので、NSGA-II はフロント全体を育てます。実行してフロントに沿ってポインターを動かすと、節約型の這う体から浪費型の短距離走者まで順に再生できます。</translation>
    </message>
    <message>
        <source>Rich Jungle</source>
        <translation>豊かな密林</translation>
    </message>
    <message>
        <source>Food is plentiful, and so are neighbours. Bodies become small and slow, and bite all the time.

Set Bite to 0, and watch the mouths dwindle.</source>
        <translation>餌は豊富で、隣人も大勢います。体は小さく遅くなり、盛んにかみつきます。

「かみつき」を 0 にして、口が減っていくのを見てみましょう。</translation>
    </message>
    <message>
        <source>Two Countries</source>
        <translation>二つの国</translation>
    </message>
    <message>
        <source>The middle is rich and the sides are poor. Small biters crowd the middle, while larger and faster bodies roam outside.

Click one of each, and compare them in the tank.</source>
        <translation>中央は肥沃で、両側はやせています。かみつく小さな個体が中央にひしめき、大きく速い体が外側を泳ぎ回ります。

それぞれをクリックして、水槽で比べてみましょう。</translation>
    </message>
    <message>
        <source>Poor Pasture</source>
        <translation>やせた牧草地</translation>
    </message>
    <message>
        <source>Food is scarce, so it pays to keep moving. Large, fast grazers take over, and they seldom bite.

Paint some rich ground, and see what settles there.</source>
        <translation>餌が乏しいので、動き続けるのが得です。大きく速い採食者が栄え、めったにかみつきません。

肥沃な地面を塗って、何が住みつくか見てみましょう。</translation>
    </message>
    <message>
        <source>Oases</source>
        <translation>オアシス</translation>
    </message>
    <message>
        <source>Rich islands lie in a desert where nothing grows, so each can keep a family of its own.

Paint a bridge of rich ground between two, and see who crosses it.</source>
        <translation>何も育たない砂漠に肥沃な島が点在し、島ごとに独自の家系が続くことがあります。

2 つの島の間に肥沃な橋を塗って、だれが渡るか見てみましょう。</translation>
    </message>
    <message>
        <source>Sprinters</source>
        <translation>スプリンター</translation>
    </message>
    <message>
        <source>With less friction, bodies glide far and fast.

After a few minutes, hold a duel with an earlier moment to see whether they have adapted.</source>
        <translation>摩擦が小さいので、体は遠くまで速く滑ります。

数分たったら、以前の時点と対決させて、適応したか確かめましょう。</translation>
    </message>
    <message>
        <source>Tide Pool</source>
        <translation>潮だまり</translation>
    </message>
    <message>
        <source>A world so small that you can watch every bite and birth. In so few, chance counts for much.</source>
        <translation>かみつきも誕生もすべて見えるほど小さな世界です。数が少ないので、偶然が大きくものを言います。</translation>
    </message>
    <message>
        <source>Ecosystem</source>
        <translation>生態系</translation>
    </message>
    <message>
        <source>Every organism is a few particles with a rule matrix of its own. Those that gather energy have children, and nothing else decides who wins.

Click one to follow it. Change a cell of its genome, and release a few.</source>
        <translation>どの個体も、自分のルール行列をもつ数個の粒子です。エネルギーを集めたものが子を残し、それ以外に勝敗を決めるものはありません。

クリックして追跡しましょう。ゲノムのセルを変えて、何体か放してみましょう。</translation>
    </message>
    <message>
        <source>The butterfly effect</source>
        <translation>バタフライ効果</translation>
    </message>
    <message>
        <source>A hundredth of a pixel decides the future of one world, and makes no difference to another.</source>
        <translation>100 分の 1 ピクセルが、ある世界では未来を決め、別の世界では何も変えません。</translation>
    </message>
    <message>
        <source>A chase from two cells</source>
        <translation>2 つのセルで追いかけっこ</translation>
    </message>
    <message>
        <source>Two cells of the matrix turn a still world into a chase.</source>
        <translation>行列の 2 つのセルが、静かな世界を追いかけっこに変えます。</translation>
    </message>
    <message>
        <source>Twelve species are too many to tell apart. Those with similar rules can share one of three colours.</source>
        <translation>12 の種は多すぎて見分けられません。ルールの似た種は 3 色のうち 1 つを共有できます。</translation>
    </message>
    <message>
        <source>Only one cell is not zero, so friction soon stops nearly everything. With a chase in the table, the world moves again.</source>
        <translation>0 でないセルは 1 つだけなので、摩擦でまもなくほぼすべてが止まります。表に追いかけっこを入れると、また動きます。</translation>
    </message>
    <message>
        <source>Through their own bodies</source>
        <translation>自分の体をすり抜ける</translation>
    </message>
    <message>
        <source>Bodies that may pass through themselves come to do so.</source>
        <translation>自分をすり抜けてよい体は、実際にそうするようになります。</translation>
    </message>
    <message>
        <source>The force is so large that the particles overshoot at every step. Under a weaker force they follow smooth paths.</source>
        <translation>力が大きすぎて、粒子は毎ステップ行き過ぎます。力を弱めると、なめらかな道筋をたどります。</translation>
    </message>
    <message>
        <source>Evolution finds loopholes</source>
        <translation>進化は抜け穴を見つける</translation>
    </message>
    <message>
        <source>Evolution finds the errors of a simulator, and lives off them.</source>
        <translation>進化はシミュレーターの誤差を見つけ、それに頼って生きます。</translation>
    </message>
    <message>
        <source>Every cell attracts, so the particles shrink to a few points and stop. Less force, more inertia and noise only ease that.</source>
        <translation>すべてのセルが引力なので、粒子は数個の点に縮んで止まります。力を弱め、慣性とノイズを増やしても和らぐだけです。</translation>
    </message>
    <message>
        <source>Three hundred Floys move as one flock, although each heeds only two others and none leads.</source>
        <translation>300 匹の Floy は、それぞれ 2 匹だけを気にし、リーダーもいないのに、1 つの群れとして動きます。</translation>
    </message>
    <message>
        <source>Natural selection</source>
        <translation>自然選択</translation>
    </message>
    <message>
        <source>Nobody scores these organisms, and yet they adapt to their habitat.</source>
        <translation>誰も採点しないのに、この生物たちは生息地に適応します。</translation>
    </message>
    <message>
        <source>With nobody to follow, a Floy feels only the middle of its territory.</source>
        <translation>追う相手がいないと、Floy は縄張りの中心だけを感じます。</translation>
    </message>
    <message>
        <source>Selection pressure</source>
        <translation>選択圧</translation>
    </message>
    <message>
        <source>Twins show what harder selection gains, and what it costs.</source>
        <translation>強い選択で何を得て何を失うかを、双子が示します。</translation>
    </message>
    <message>
        <source>The bodies swallow each other, and the larger they grow, the faster they go. Without mutual attraction they fall apart.</source>
        <translation>塊は互いを飲み込み、大きくなるほど速くなります。相互の引力がなければ、ばらばらになります。</translation>
    </message>
    <message>
        <source>Every neighbour within the radius costs time, so a smaller radius makes the steps faster.</source>
        <translation>半径内の近傍はすべて時間がかかるので、半径を小さくするとステップが速くなります。</translation>
    </message>
    <message>
        <source>A stranger</source>
        <translation>よそ者が来る</translation>
    </message>
    <message>
        <source>A flock defends its territory, although nobody leads it.</source>
        <translation>リーダーがいなくても、群れは縄張りを守ります。</translation>
    </message>
    <message>
        <source>When greed fails</source>
        <translation>貪欲が失敗するとき</translation>
    </message>
    <message>
        <source>Where every small step leads away from the best, greed fails and variety wins.</source>
        <translation>小さな一歩がすべて最良から遠ざかる問題では、貪欲は失敗し、多様性が勝ちます。</translation>
    </message>
    <message>
        <source>The world of the Particle Life tutorial. Its listing has the sign of its rules reversed, so press Negate after typing in a table from it.</source>
        <translation>Particle Life のチュートリアルの世界です。そのリストではルールの符号が逆なので、表を入力したら「符号反転」を押してください。</translation>
    </message>
    <message>
        <source>Two Floys fly as a pair, and that is already chaotic.</source>
        <translation>2 匹の Floy はペアで飛び、それだけでもうカオスです。</translation>
    </message>
    <message>
        <source>Without free will, a flock can split into swarms that never mix.</source>
        <translation>自由意志がないと、群れは決して混ざらない集団に分かれることがあります。</translation>
    </message>
    <message>
        <source>Selection makes walkers</source>
        <translation>選択が歩行者を作る</translation>
    </message>
    <message>
        <source>Mutation alone makes no walkers. A twin without selection shows it.</source>
        <translation>突然変異だけでは歩行者は生まれません。選択のない双子がそれを示します。</translation>
    </message>
    <message>
        <source>Every cell repels, so most of the particles end at the walls. A pull to the centre brings them back.</source>
        <translation>すべてのセルが斥力なので、多くの粒子が壁際に行き着きます。中心への引力で戻せます。</translation>
    </message>
    <message>
        <source>Packing a knapsack</source>
        <translation>ナップサックに詰める</translation>
    </message>
    <message>
        <source>Each bit says whether one item is packed, and the sack has room for half their weight. An item is as wide as it is heavy, and as tall as it is valuable.

Press Run, and watch slim, tall items push wide, flat ones out of the sack. The status bar gives the best value that is possible.</source>
        <translation>各ビットは品物を一つ詰めるかどうかを表し、袋には全体の重さの半分まで入ります。品物は重いほど幅が広く、価値が高いほど背が高くなります。

「実行」を押すと、細くて高い品物が広くて平たい品物を袋から押し出していきます。ステータスバーに、ありうる最高の価値が出ます。</translation>
    </message>
    <message>
        <source>Each block of five bits is worth most when it is all ones, but every step towards that makes it worse. A tournament of 16 rushes to zeros, and stays below the optimum of 50.

Set Survival to Crowding and restart. It keeps the rare blocks of ones alive for crossover to join. That reaches 49 with this seed, and 50 with most others.</source>
        <translation>5 ビットの各ブロックはすべて 1 のとき最高ですが、そこへ向かう一歩ごとに悪くなります。サイズ 16 のトーナメントは 0 へ突き進み、最適値 50 の手前で止まります。

生存を「クラウディング」にしてやり直しましょう。まれな 1 のブロックを生かし、交叉がそれをつなぎます。このシードでは 49、ほかの多くのシードでは 50 に達します。</translation>
    </message>
    <message>
        <source>A travelling salesman</source>
        <translation>巡回セールスマン問題</translation>
    </message>
    <message>
        <source>A genome is an order in which to visit the cities, and its cost is the length of the round trip. The bright line is the best tour, and the faint ones are the legs of all the others.

Press Run, and watch it untangle. Click to add a city, drag one to move it, and right-click one to remove it.</source>
        <translation>ゲノムは都市を訪れる順番で、コストは一周の長さです。明るい線が最良の巡回路で、薄い線はほかの全個体の区間です。

「実行」を押すと、もつれがほどけていきます。クリックで都市を追加、ドラッグで移動、右クリックで削除できます。</translation>
    </message>
    <message>
        <source>CMA-ES in a valley</source>
        <translation>谷の中の CMA-ES</translation>
    </message>
    <message>
        <source>CMA-ES draws its children from a normal distribution, shown as ellipses at one and two standard deviations. It learns the shape from the steps that paid.

Step through the generations, and watch the ellipses stretch along Rosenbrock&apos;s curved valley. Once they have shrunk to nothing, it starts again with twice the children.</source>
        <translation>CMA-ES は正規分布から子を引きます。楕円は標準偏差の 1 倍と 2 倍を表します。うまくいった一歩から形を学びます。

世代を一つずつ進めると、楕円が Rosenbrock の曲がった谷に沿って伸びていきます。縮んで消えると、子の数を 2 倍にしてやり直します。</translation>
    </message>
    <message>
        <source>Two costs in conflict</source>
        <translation>対立する二つのコスト</translation>
    </message>
    <message>
        <source>Neither cost can fall far without raising the other, so there is no single best. NSGA-II keeps the front: those that no other beats in both costs.

Press Run, and watch the front sink towards its limit, which has a hypervolume of 0.877. Then set Problem to ZDT3, whose front comes in pieces.</source>
        <translation>どちらのコストも、もう一方を上げずに大きく下げることはできないので、唯一の最良はありません。NSGA-II はフロント、つまり両方のコストで他に負けない個体を残します。

「実行」を押すと、フロントがハイパーボリューム 0.877 の限界へ沈んでいきます。次に「問題」を ZDT3 にすると、フロントは切れ切れになります。</translation>
    </message>
    <message>
        <source>Light and motion</source>
        <translation>光と動き</translation>
    </message>
    <message>
        <source>Lifelike bodies</source>
        <translation>生き物のような集合体</translation>
    </message>
    <message>
        <source>In three dimensions</source>
        <translation>3 次元の世界</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>出発点</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Flocks</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>Evolving flocks</source>
        <translation>進化する群れ</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Other grounds</source>
        <translation>ほかの地面</translation>
    </message>
    <message>
        <source>Two kinds of physics</source>
        <translation>2 種類の物理</translation>
    </message>
    <message>
        <source>Habitats</source>
        <translation>生息地</translation>
    </message>
    <message>
        <source>Strings of bits</source>
        <translation>ビット列</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>実数</translation>
    </message>
    <message>
        <source>Routes, loads and trade-offs</source>
        <translation>経路・積み荷・トレードオフ</translation>
    </message>
    <message>
        <source>Red hunts blue, and there is no noise: the same start always gives the same run. Let the chase get going.</source>
        <translation>赤が青を追います。ノイズはないので、同じ始まりからは必ず同じ経過になります。追いかけっこを始めましょう。</translation>
    </message>
    <message>
        <source>Make a twin in which one particle is moved by a hundredth of a pixel. At first nobody could tell the two apart.</source>
        <translation>1 個の粒子を 100 分の 1 ピクセルだけ動かした双子を作ります。初めは見分けがつきません。</translation>
    </message>
    <message>
        <source>Run on. Each mark of this axis multiplies the distance, so a straight rise means that the gap keeps doubling, until the worlds are unlike. That is chaos.</source>
        <translation>続けましょう。この軸は目盛りごとに何倍にもなるので、直線的な上昇は差が倍々に増えることを意味し、やがて別の世界になります。これがカオスです。</translation>
    </message>
    <message>
        <source>Now let the species repel each other equally. With nobody hunting, the world comes to rest.</source>
        <translation>今度は 2 つの種を同じ強さで反発させます。追うものがいなくなり、世界は静止します。</translation>
    </message>
    <message>
        <source>Nudge a twin again. This time the difference stays far below a pixel: not every world is chaotic.</source>
        <translation>もう一度、双子をわずかに動かします。今度は差が 1 ピクセルよりずっと小さいままです。どの世界もカオスというわけではありません。</translation>
    </message>
    <message>
        <source>Two species ignore each other, since every cell of the matrix is 0. Run the world: only the noise moves them, and they spread out evenly.</source>
        <translation>行列のセルがすべて 0 なので、2 つの種は互いを無視します。実行すると、ノイズだけで動き、一様に広がります。</translation>
    </message>
    <message>
        <source>A cell says how its row&apos;s species is moved by its column&apos;s. Set row Red, column Blue to 1: red is drawn to blue, and they come closer.</source>
        <translation>セルは、その行の種が列の種にどう動かされるかを表します。赤の行・青の列を 1 にすると、赤が青に引かれて近づきます。</translation>
    </message>
    <message>
        <source>Now set row Blue, column Red to -1. Red hunts and blue flees, so the whole world starts to travel.</source>
        <translation>次に青の行・赤の列を -1 にします。赤が追い、青が逃げるので、世界全体が動き出します。</translation>
    </message>
    <message>
        <source>Is it the strength that drives them, or the disagreement? In a twin, blue likes red as much as red likes blue. The twin all but stops.</source>
        <translation>動かしているのは力の強さでしょうか、食い違いでしょうか。双子では、青も赤と同じだけ相手を好みます。双子はほぼ止まります。</translation>
    </message>
    <message>
        <source>Twelve species are too many to tell apart. Run the world, and try to say who follows whom.</source>
        <translation>12 の種は多すぎて見分けられません。実行して、どれがどれを追っているか言えるか試しましょう。</translation>
    </message>
    <message>
        <source>Colour them by groups: species with similar rules share one of three colours. Only the look changes, and the motion goes on.</source>
        <translation>グループで色分けします。ルールの似た種が 3 色のうち 1 つを共有します。変わるのは見た目だけで、動きは続きます。</translation>
    </message>
    <message>
        <source>Only one cell is not zero. Run the world: friction soon stops nearly everything.</source>
        <translation>0 でないセルは 1 つだけです。実行すると、摩擦でまもなくほぼすべてが止まります。</translation>
    </message>
    <message>
        <source>Let the first species hunt the second, and the second flee. A chase feeds in energy for good, so the world moves again.</source>
        <translation>1 番目の種に 2 番目を追わせ、2 番目を逃げさせます。追いかけっこがエネルギーを与え続けるので、世界はまた動きます。</translation>
    </message>
    <message>
        <source>Self-collision is off, so a body may pass through itself. Breed fifty generations, and watch the joints of the best.</source>
        <translation>自己衝突がオフなので、体は自分をすり抜けられます。50 世代を育て、最良の体の関節を見ましょう。</translation>
    </message>
    <message>
        <source>Do they make use of it? In a twin, the same bodies are solid. They get less far: evolution takes whatever the rules allow.</source>
        <translation>それを利用しているのでしょうか。双子では同じ体がすり抜けられません。進む距離は短くなります。進化は規則が許すものを何でも使います。</translation>
    </message>
    <message>
        <source>The force is so large that the particles overshoot at every step. Run the world: they shake at great speed.</source>
        <translation>力が大きすぎて、粒子は毎ステップ行き過ぎます。実行すると、高速で震えます。</translation>
    </message>
    <message>
        <source>Set Force scale to 0.1. They are much slower, but now they follow smooth paths.</source>
        <translation>力の倍率を 0.1 にします。ずっと遅くなりますが、なめらかな道筋をたどります。</translation>
    </message>
    <message>
        <source>The original physics takes coarse time steps, and grips the ground for free. Breed forty generations under it: the bodies get fast.</source>
        <translation>元の物理は時間刻みが粗く、ただで地面をつかめます。その下で 40 世代を育てると、体は速くなります。</translation>
    </message>
    <message>
        <source>Set Physics to Strict, which closes those gaps. The same bodies lose much of their speed: they had learnt the simulator&apos;s errors.</source>
        <translation>物理を「厳密」にして、その抜け穴をふさぎます。同じ体が速さの多くを失います。学んでいたのはシミュレーターの誤差でした。</translation>
    </message>
    <message>
        <source>Every cell attracts. Run the world: the particles rush together.</source>
        <translation>すべてのセルが引力です。実行すると、粒子が一気に集まります。</translation>
    </message>
    <message>
        <source>The usual advice is less force and more inertia. Restart with Force scale 0.02 and Velocity kept 0.9: after the same time, the lumps are looser.</source>
        <translation>よくある助言は、力を弱めて慣性を増やすことです。力の倍率 0.02、速度の保持率 0.9 でやり直すと、同じ時間がたっても塊はゆるいままです。</translation>
    </message>
    <message>
        <source>But that only delays the end. Run on, and they freeze into points all the same.</source>
        <translation>しかし、それは結末を遅らせるだけです。続けると、やはり点に固まります。</translation>
    </message>
    <message>
        <source>A little noise, such as 0.05, only makes the points shiver.</source>
        <translation>0.05 ほどの小さなノイズでは、点が震えるだけです。</translation>
    </message>
    <message>
        <source>Set Noise to 2, and they swell into clouds. That is heat, and not life: each particle just wanders.</source>
        <translation>ノイズを 2 にすると、雲のようにふくらみます。これは熱であって生命ではありません。粒子はさまようだけです。</translation>
    </message>
    <message>
        <source>What lasts is a repelling core, and a chase in place of the attraction. Then the world moves with no noise at all.</source>
        <translation>長続きするのは、反発コアと、引力に代わる追いかけっこです。そうすればノイズなしでも世界は動きます。</translation>
    </message>
    <message>
        <source>Each of three hundred Floys heeds only two others, and none leads. Run the world: they move as one flock.</source>
        <translation>300 匹の Floy はそれぞれ 2 匹だけを気にし、リーダーはいません。実行すると、1 つの群れとして動きます。</translation>
    </message>
    <message>
        <source>Set Collision distance to 2000. The flock becomes a cloud about twice as wide, with less of a common heading.</source>
        <translation>衝突距離を 2000 にします。群れは約 2 倍の幅の雲になり、向きもそろわなくなります。</translation>
    </message>
    <message>
        <source>Sixty founders have random rules. Nobody scores them: whoever gathers energy has children. Run the world, and most of their lines die out.</source>
        <translation>60 の始祖は無作為なルールを持ちます。採点はなく、エネルギーを集めたものが子を残します。実行すると、ほとんどの系統が絶えます。</translation>
    </message>
    <message>
        <source>Food runs out where an organism sits, so those that move have more children. Run on: the population becomes faster, although nothing aims at speed.</source>
        <translation>居座った場所の餌は尽きるので、動くものほど子が多くなります。続けると、速さを目指すものは何もないのに、集団は速くなります。</translation>
    </message>
    <message>
        <source>What pays depends on the habitat. In a twin, food grows back three times as fast. It gets crowded there, and more of the energy comes from biting others.</source>
        <translation>何が得かは生息地しだいです。双子では餌が 3 倍の速さで再生します。そちらは混み合い、他をかむことで得るエネルギーの割合が増えます。</translation>
    </message>
    <message>
        <source>With nobody to follow, a Floy feels only the middle of its territory. Run the world: it swings to and fro across it.</source>
        <translation>追う相手がいないと、Floy は縄張りの中心だけを感じます。実行すると、その前後を行き来します。</translation>
    </message>
    <message>
        <source>Set Attraction to centre to 0. Now nothing steers it, so it flies straight, and each wall sends it back slowly.</source>
        <translation>中心への引力を 0 にします。もう舵を取るものがないのでまっすぐ飛び、壁に当たるとゆっくり戻ります。</translation>
    </message>
    <message>
        <source>Each row is a genome, and the more ones, the fitter. On the left each parent is the better of 2, and in the twin the best of 8. The stronger pressure climbs faster.</source>
        <translation>各行がゲノムで、1 が多いほど適応的です。左では親は 2 個体の良いほう、双子では 8 個体の最良です。選択圧が強いほど速く登ります。</translation>
    </message>
    <message>
        <source>It pays for that with variety: the twin&apos;s rows have become much more alike.</source>
        <translation>その代償は多様性です。双子の行はずっと似通っています。</translation>
    </message>
    <message>
        <source>This problem has one peak, so the loss does no harm. Run on, and both reach the optimum of 100.</source>
        <translation>この問題の山は 1 つなので、失っても害はありません。続けると、どちらも最適値 100 に達します。</translation>
    </message>
    <message>
        <source>Now restart, with a twin whose parents are drawn by lot. With no pressure at all, it stays near the 50 of a random genome.</source>
        <translation>今度はやり直して、親をくじで選ぶ双子を作ります。選択圧がまったくないと、無作為なゲノムの 50 付近にとどまります。</translation>
    </message>
    <message>
        <source>The bodies swallow each other, and the larger they grow, the faster they go. Run the world until it races.</source>
        <translation>塊は互いを飲み込み、大きくなるほど速くなります。疾走し始めるまで実行しましょう。</translation>
    </message>
    <message>
        <source>What holds a body together is the attraction that both of a pair feel. Take that out of the matrix: the body slows down and falls apart.</source>
        <translation>塊をまとめているのは、双方が感じる引力です。それを行列から取り除くと、塊は減速してばらばらになります。</translation>
    </message>
    <message>
        <source>Set Radius to 50, which leaves a sixteenth of the neighbours, and read it again. It has a price: with fewer to pull them, the particles move more slowly.</source>
        <translation>半径を 50 にすると近傍は 16 分の 1 になります。もう一度読みましょう。代償として、引く相手が減るので粒子の動きは遅くなります。</translation>
    </message>
    <message>
        <source>The green locals keep together, and stay in their territory. Run the world.</source>
        <translation>緑の在来個体はまとまって縄張りにとどまります。実行しましょう。</translation>
    </message>
    <message>
        <source>Press Strangers. A red one enters at the corner and the locals hunt it. It loses energy whenever one comes near.</source>
        <translation>「よそ者」を押します。赤い個体が隅から入り、在来個体が追います。近づかれるたびにエネルギーを失います。</translation>
    </message>
    <message>
        <source>Run on. Nobody organises the defence, and yet the stranger is worn down, and becomes a local.</source>
        <translation>続けましょう。誰も防衛を指揮しないのに、よそ者は消耗して在来個体になります。</translation>
    </message>
    <message>
        <source>Each block of five bits is worth most when it is all ones, but every step towards that makes it worse. A tournament of 16 rushes to zeros, and sticks below the optimum of 100.</source>
        <translation>5 ビットの各ブロックはすべて 1 のとき最高ですが、そこへ向かう一歩ごとに悪くなります。サイズ 16 のトーナメントは 0 へ突き進み、最適値 100 の手前で止まります。</translation>
    </message>
    <message>
        <source>Restart, with a twin whose Survival is Crowding. It keeps the rare blocks of ones alive until crossover has joined them, and reaches 100.</source>
        <translation>やり直して、生存が「クラウディング」の双子を作ります。まれな 1 のブロックを交叉がつなぐまで生かし、100 に達します。</translation>
    </message>
    <message>
        <source>This is the world of the tutorial that Lifebench&apos;s defaults come from. Nothing keeps particles apart, so those that attract each other shrink to points, and the motion fades.</source>
        <translation>Lifebench の既定値の元になったチュートリアルの世界です。粒子を離しておくものがないので、引き合う粒子は点に縮み、動きは弱まります。</translation>
    </message>
    <message>
        <source>Give the force law a core, within which all particles repel, and set Least distance to 0. The points open up.</source>
        <translation>力の法則に、内側ではすべての粒子が反発するコアを加え、最小距離を 0 にします。点がほどけて広がります。</translation>
    </message>
    <message>
        <source>Each steers towards the other when they are apart, and away when they are close. Run the world: they fly as a pair.</source>
        <translation>離れていれば近づき、近ければ避けます。実行すると、2 匹はペアで飛びます。</translation>
    </message>
    <message>
        <source>Two Floys are enough for chaos. In a twin, one of them is moved by a single pixel, and soon the two pairs fly quite different ways.</source>
        <translation>カオスには Floy 2 匹で十分です。双子では片方を 1 ピクセルだけ動かします。まもなく 2 組はまったく違う道を飛びます。</translation>
    </message>
    <message>
        <source>Set Collision distance to 5000. They still fly as a pair, but keep much further apart.</source>
        <translation>衝突距離を 5000 にします。ペアで飛び続けますが、ずっと距離を置きます。</translation>
    </message>
    <message>
        <source>In the article&apos;s variant, each heeds only those that are nearest. With three neighbours, the flock breaks into small swarms.</source>
        <translation>記事のバリアントでは、いちばん近い相手だけを気にします。隣の個体が 3 匹だと、群れは小さな集団に分かれます。</translation>
    </message>
    <message>
        <source>Set Free will to 0.5, so that they often pick their neighbours at random. The swarms become one.</source>
        <translation>自由意志を 0.5 にして、隣の個体をたびたび無作為に選ばせます。集団は 1 つになります。</translation>
    </message>
    <message>
        <source>Thirty random bodies have each had fifteen seconds to walk. Most just twitch where they are.</source>
        <translation>30 の無作為な体が 15 秒ずつ歩きました。ほとんどはその場でぴくぴくするだけです。</translation>
    </message>
    <message>
        <source>Breed twenty generations. On the left the better half become parents, and in the twin the parents are drawn by lot. Both mutate alike, but only with selection does the typical body learn to walk.</source>
        <translation>20 世代を育てます。左では上位半分が親になり、双子では親をくじで選びます。突然変異は同じですが、並の体が歩けるようになるのは選択がある側だけです。</translation>
    </message>
    <message>
        <source>Every cell repels. Run the world: the particles push each other outwards, and most end at the walls.</source>
        <translation>すべてのセルが斥力です。実行すると粒子は外へ押し合い、多くが壁際に行き着きます。</translation>
    </message>
    <message>
        <source>Set Centre pull to 0.001. It brings them back, and they keep an even distance.</source>
        <translation>中心への引力を 0.001 にします。粒子は戻ってきて、等しい間隔を保ちます。</translation>
    </message>
    <message>
        <source>The rules of Cells, in a box.

Drag to go round it. To look inside a cell, lower Slice on the Look tab.</source>
        <translation>「細胞」のルールを箱の中で動かします。

ドラッグすると周りを回れます。細胞の中を見るには、パラメーターの「見た目」で「断面の厚さ」を下げてください。</translation>
    </message>
    <message>
        <source>Eels</source>
        <translation>ウナギ</translation>
    </message>
    <message>
        <source>Long, banded bodies swim through dark water, tangle and pull apart. The water is particles too, and there are 24,000 in all.</source>
        <translation>縞模様の長い体が暗い水の中を泳ぎ、絡まってはほどけます。水も粒子でできていて、全部で 24,000 個あります。</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡</translation>
    </message>
    <message>
        <source>Thin walls part the bubbles of five liquids, which squeeze past each other, merge and split. It has 30,000 particles.</source>
        <translation>薄い壁が 5 種類の液体の泡を仕切り、泡は互いをすり抜けながら、融合したり分かれたりします。粒子は 30,000 個です。</translation>
    </message>
    <message>
        <source>Marbling</source>
        <translation>マーブリング</translation>
    </message>
    <message>
        <source>Six inks of 100,000 particles in all settle into layers, and keep folding round each other.</source>
        <translation>合わせて 100,000 個の粒子からなる 6 色のインクが層に分かれ、互いに巻き込み続けます。</translation>
    </message>
    <message>
        <source>Protocells</source>
        <translation>原始細胞</translation>
    </message>
    <message>
        <source>50,000 particles sort themselves into cells, each with a membrane round it and most with a nucleus. They drift, jostle and now and then merge.

The inner radii, under Tools, decide what sticks to what. The small rules only drive the motion.</source>
        <translation>50,000 個の粒子がひとりでに分かれて細胞になります。どれも膜に包まれ、多くは核を持ちます。漂い、押し合い、ときどき融合します。

何と何がくっつくかは「ツール」のペア別の内半径で決まります。小さなルールは動きを生むだけです。</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>粘菌</translation>
    </message>
    <message>
        <source>Pale heads crawl about and draw golden tubes behind them, which join into a net and tear again. It has 40,000 particles.</source>
        <translation>白っぽい頭がはい回って金色の管を引き、管はつながって網になり、またちぎれます。粒子は 40,000 個です。</translation>
    </message>
    <message>
        <source>The particles lie about 4 px apart, so most have over a thousand neighbours within the radius, and every one costs time. Choose full speed, run, and read the steps a second in the status line.</source>
        <translation>粒子の間隔は約 4 px なので、大半の粒子には半径内に 1000 を超える近傍があり、そのすべてに時間がかかります。全速で実行し、ステータスバーで毎秒のステップ数を読みましょう。</translation>
    </message>
    <message>
        <source>Without free will, a Floy meets new neighbours only through its old ones. Run the world: each stays close to another. Whether they split into swarms that never mix is a matter of luck.</source>
        <translation>自由意志がないと、Floy は今の隣の個体を通じてしか新しい相手に出会えません。実行すると、どの個体もほかの個体のそばにとどまります。混ざらない群れに分かれるかどうかは運しだいです。</translation>
    </message>
</context>
<context>
    <name>lifebench::Autosave</name>
    <message>
        <source>Your work could not be autosaved, so save it yourself. %1</source>
        <translation>作業を自動保存できませんでした。手動で保存してください。%1</translation>
    </message>
</context>
<context>
    <name>lifebench::AxisFields</name>
    <message>
        <source>Logarithmic</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Leave it empty to fit the data.</source>
        <translation>空ならデータに合わせます。</translation>
    </message>
    <message>
        <source>%1 start</source>
        <translation>%1の始点</translation>
    </message>
    <message>
        <source>%1 end</source>
        <translation>%1の終点</translation>
    </message>
    <message>
        <source>%1 logarithmic</source>
        <translation>%1を対数にする</translation>
    </message>
    <message>
        <source>Give each factor of ten the same length.</source>
        <translation>10 倍ごとの間隔を同じ長さにします。</translation>
    </message>
    <message>
        <source>from</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>to</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>An axis must end above where it starts</source>
        <translation>軸の終点は始点より大きくなければなりません</translation>
    </message>
    <message>
        <source>A logarithmic axis must end above zero</source>
        <translation>対数軸の終点は 0 より大きくなければなりません</translation>
    </message>
</context>
<context>
    <name>lifebench::Background</name>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
</context>
<context>
    <name>lifebench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Hide this notice.</source>
        <translation>この通知を隠します。</translation>
    </message>
</context>
<context>
    <name>lifebench::CaptionBar</name>
    <message>
        <source>Caption</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Show the step before. The world stays as it is.</source>
        <translation>前の段階を表示します。世界はそのままです。</translation>
    </message>
    <message>
        <source>Do It</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Do what the caption says. You can also do it by hand.</source>
        <translation>説明文のとおりに実行します。手で行うこともできます。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Show the next step.</source>
        <translation>次の段階を表示します。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Start this lesson over, edit it or leave it.</source>
        <translation>このレッスンをやり直す、編集する、または終了します。</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Edit the Lesson…</source>
        <translation>レッスンを編集…</translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation>レッスンを終了</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>レッスンの終了</translation>
    </message>
    <message>
        <source>This step does not suit the world as it now is.</source>
        <translation>この段階は今の世界には合いません。</translation>
    </message>
    <message>
        <source>%1  (%2 of %3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>✓ As expected</source>
        <translation>✓ 予想どおり</translation>
    </message>
    <message>
        <source>✗ Not this time</source>
        <translation>✗ 今回は違いました</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>次のレッスン</translation>
    </message>
</context>
<context>
    <name>lifebench::ChartView</name>
    <message>
        <source>The wheel or + and - zoom, a drag or the arrows pan, and a double click or Home shows everything.</source>
        <translation>ホイールか + と - でズーム、ドラッグか矢印キーで移動、ダブルクリックか Home で全体を表示します。</translation>
    </message>
    <message>
        <source>Click to show or hide it.</source>
        <translation>クリックで表示と非表示を切り替えます。</translation>
    </message>
</context>
<context>
    <name>lifebench::ChartsPanel</name>
    <message>
        <source>Show All</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Zoom out to the whole run, and follow it again.</source>
        <translation>実行全体が見えるまで縮小し、再び追従します。</translation>
    </message>
    <message>
        <source>Click to show or hide %1.</source>
        <translation>クリックで「%1」の表示と非表示を切り替えます。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Save the charts as SVG, PDF, PNG or CSV, or copy them.</source>
        <translation>グラフを SVG、PDF、PNG、CSV で保存するか、コピーします。</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込んでいます…</translation>
    </message>
    <message>
        <source>The chart cannot be exported.</source>
        <translation>グラフをエクスポートできません。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>Lay a moving mean over each noisy line.</source>
        <translation>ノイズの多い線に移動平均を重ねます。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Choose the metrics, smooth the lines, or export the charts.</source>
        <translation>指標の選択、線の平滑化、グラフの書き出しを行います。</translation>
    </message>
</context>
<context>
    <name>lifebench::Cli</name>
    <message>
        <source>Write a preset, for Lifebench or for another program</source>
        <translation>Lifebench またはほかのプログラム用のプリセットを書き出します</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>書き出すファイル</translation>
    </message>
    <message>
        <source>One of %1; the first by default</source>
        <translation>%1 のいずれか（既定は最初のもの）</translation>
    </message>
    <message>
        <source>Also checks each body for cheats</source>
        <translation>それぞれの体に不正がないかも調べます</translation>
    </message>
    <message>
        <source>Prints the seconds that the trials took on standard error</source>
        <translation>試走にかかった秒数を標準エラー出力に表示します</translation>
    </message>
    <message>
        <source>A genome file, or a saved run of creatures</source>
        <translation>ゲノムファイル、または保存した生物の実行</translation>
    </message>
    <message>
        <source>Score creatures, and print their distances as CSV</source>
        <translation>生物を採点し、距離を CSV で出力します</translation>
    </message>
    <message>
        <source>Runs kept from before: %1. Runs to go: %2.</source>
        <translation>前回から引き継いだ実行: %1。残りの実行: %2。</translation>
    </message>
    <message>
        <source>Run every arm of an experiment many times, and compare them</source>
        <translation>実験の各実験群を何度も実行して比較します</translation>
    </message>
    <message>
        <source>The folder for the results; run again on it to resume</source>
        <translation>結果を入れるフォルダー。同じフォルダーで再実行すると再開します</translation>
    </message>
    <message>
        <source>A parameter and its values, or a range LO:HI:STEP; may be repeated</source>
        <translation>パラメーターとその値、または範囲 LO:HI:STEP（複数指定可）</translation>
    </message>
    <message>
        <source>Paired repeats of each arm; 30 by default</source>
        <translation>各実験群の対応のある反復回数（既定は 30）</translation>
    </message>
    <message>
        <source>The budget of each run, in steps</source>
        <translation>各実行の予算（ステップ数）</translation>
    </message>
    <message>
        <source>The budget of each run, in evaluations: the fair one for selection methods</source>
        <translation>各実行の予算（評価回数）。選択方法の比較ではこちらが公平です</translation>
    </message>
    <message>
        <source>The metric to test</source>
        <translation>検定する指標</translation>
    </message>
    <message>
        <source>Makes only one share of the runs, with I from 0; merge joins them</source>
        <translation>実行の一部だけを行います（I は 0 から）。merge で結合します</translation>
    </message>
    <message>
        <source>Runs Lifebench&apos;s worlds without a display.</source>
        <translation>Lifebench の世界をディスプレイなしで実行します。</translation>
    </message>
    <message>
        <source>name the folders of the shards</source>
        <translation>シャードのフォルダーを指定してください</translation>
    </message>
    <message>
        <source>Join the shards of an experiment</source>
        <translation>実験のシャードを結合します</translation>
    </message>
    <message>
        <source>The folder of each shard</source>
        <translation>各シャードのフォルダー</translation>
    </message>
    <message>
        <source>The folder for the whole</source>
        <translation>結合した結果を入れるフォルダー</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>単位は %1</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>既定値 %1</translation>
    </message>
    <message>
        <source>restarts the run</source>
        <translation>実行を最初からやり直します</translation>
    </message>
    <message>
        <source>Metrics:</source>
        <translation>指標:</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>大きいほど良い</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>小さいほど良い</translation>
    </message>
    <message>
        <source>List a model&apos;s parameters, with their ranges and defaults, and its metrics</source>
        <translation>モデルのパラメーター（範囲と既定値）と指標を一覧表示します</translation>
    </message>
    <message>
        <source>The model, such as particles</source>
        <translation>モデル（例: particles）</translation>
    </message>
    <message>
        <source>A built-in&apos;s name, or any file that Lifebench opens</source>
        <translation>組み込みプリセットの名前、または Lifebench で開けるファイル</translation>
    </message>
    <message>
        <source>Replaces the preset&apos;s seed</source>
        <translation>プリセットのシードを置き換えます</translation>
    </message>
    <message>
        <source>Changes a parameter, or a cell such as rules[0][1]; may be repeated</source>
        <translation>パラメーター、または rules[0][1] のようなセルを変更します（複数指定可）</translation>
    </message>
    <message>
        <source>Loads a rule table, and sets the number of species from it</source>
        <translation>ルール表を読み込み、種の数をそれに合わせます</translation>
    </message>
    <message>
        <source>How many threads to use; all cores by default. It never changes a result</source>
        <translation>使用するスレッド数（既定は全コア）。結果には影響しません</translation>
    </message>
    <message>
        <source>List the built-in presets</source>
        <translation>組み込みプリセットを一覧表示します</translation>
    </message>
    <message>
        <source>--replay needs a saved run, but %1 is a preset</source>
        <translation>--replay には保存した実行が必要ですが、%1 はプリセットです</translation>
    </message>
    <message>
        <source>Run a preset or go on with a saved run, and print its hash and metrics as JSON</source>
        <translation>プリセットを実行するか保存した実行を続け、ハッシュと指標を JSON で出力します</translation>
    </message>
    <message>
        <source>How many more steps to take; for creatures, generations</source>
        <translation>さらに進めるステップ数（生物では世代数）</translation>
    </message>
    <message>
        <source>Writes the history of the metrics as CSV</source>
        <translation>指標の履歴を CSV で書き出します</translation>
    </message>
    <message>
        <source>Writes a saved run</source>
        <translation>実行を保存します</translation>
    </message>
    <message>
        <source>Rebuilds a saved run from its start and its events, and checks its hash</source>
        <translation>保存した実行を開始状態とイベントから再構築し、ハッシュを照合します</translation>
    </message>
    <message>
        <source>Adds the seconds that the steps took</source>
        <translation>ステップにかかった秒数を加えます</translation>
    </message>
    <message>
        <source>--group and --value must each name a column</source>
        <translation>--group と --value にはそれぞれ列を指定してください</translation>
    </message>
    <message>
        <source>there is nothing to compare: it takes two groups, which with --pair must share a pair</source>
        <translation>比較するものがありません。グループが 2 つ必要で、--pair を使う場合は共通のペアも必要です</translation>
    </message>
    <message>
        <source>%1 and %2 are compared on the pairs that both have; the others are left out.</source>
        <translation>%1 と %2 は両方にあるペアで比較し、残りは除外します。</translation>
    </message>
    <message>
        <source>Compare the groups of any table, and print the tests as CSV</source>
        <translation>任意の表のグループを比較し、検定結果を CSV で出力します</translation>
    </message>
    <message>
        <source>A table with a header</source>
        <translation>ヘッダー付きの表</translation>
    </message>
    <message>
        <source>The column that names the groups</source>
        <translation>グループ名の列</translation>
    </message>
    <message>
        <source>The column of numbers to compare</source>
        <translation>比較する数値の列</translation>
    </message>
    <message>
        <source>Pairs the rows that agree in this column</source>
        <translation>この列の値が同じ行をペアにします</translation>
    </message>
    <message>
        <source>interrupted; the finished runs are kept in %1, and the same command resumes. Runs to go: %2.</source>
        <translation>中断しました。完了した実行は %1 に残っており、同じコマンドで再開できます。残りの実行: %2。</translation>
    </message>
    <message>
        <source>Keeps apart labels that differ only in letter case</source>
        <translation>大文字と小文字だけが違うラベルを区別します</translation>
    </message>
    <message>
        <source>Random tables replace the given rules. Add --like to screen mutations of them.</source>
        <translation>指定されたルールはランダムなルール表に置き換えられます。その変異をスクリーニングするには --like を付けてください。</translation>
    </message>
    <message>
        <source>Kept %1 of %2 tables in %3.</source>
        <translation>%2 個のルール表のうち %1 個を %3 に残しました。</translation>
    </message>
    <message>
        <source>The folder for ranking.csv and the presets; it must hold no earlier screening</source>
        <translation>ranking.csv とプリセットを入れるフォルダー。以前のスクリーニング結果があってはいけません</translation>
    </message>
    <message>
        <source>Screens mutations of the preset&apos;s table in place of random tables; --mutation implies it</source>
        <translation>ランダムな表の代わりに、プリセットのルール表の変異をスクリーニングします。--mutation を指定すると有効になります</translation>
    </message>
    <message>
        <source>%1 The default is %2</source>
        <translation>%1既定値は %2</translation>
    </message>
    <message>
        <source>Try many rule tables, and keep the best</source>
        <translation>多数のルール表を試し、優れたものを残します</translation>
    </message>
    <message>
        <source>interrupted after %1 of %2 tables; those are ranked in %3</source>
        <translation>%2 個中 %1 個のルール表が終わった時点で中断されました。その順位は %3 にあります</translation>
    </message>
    <message>
        <source>%1: none of the runs that its experiment.json describes has finished</source>
        <translation>%1: experiment.json に記述された実行は 1 つも完了していません</translation>
    </message>
    <message>
        <source>IOHanalyzer needs runs that count evaluations</source>
        <translation>IOHanalyzer には評価回数を数える実行が必要です</translation>
    </message>
    <message>
        <source>Ask another question of an experiment&apos;s runs, and print the verdict</source>
        <translation>実験の実行結果を別の問いで分析し、判定を表示します</translation>
    </message>
    <message>
        <source>The folder of an experiment, finished or not</source>
        <translation>実験のフォルダー（未完了でも可）</translation>
    </message>
    <message>
        <source>The folder for the tables</source>
        <translation>表を入れるフォルダー</translation>
    </message>
    <message>
        <source>Any metric of runs.csv; the experiment&apos;s own by default</source>
        <translation>runs.csv の任意の指標（既定は実験自体の指標）</translation>
    </message>
    <message>
        <source>Also writes iohanalyzer.csv</source>
        <translation>iohanalyzer.csv も書き出します</translation>
    </message>
    <message>
        <source>Runs to make: %1. That should take %2.</source>
        <translation>これから行う実行: %1。所要時間の見込みは%2です。</translation>
    </message>
    <message>
        <source>Lets the folder take more repeats or arms, and makes only the missing runs</source>
        <translation>フォルダーに反復や実験群を追加できるようにし、足りない実行だけを行います</translation>
    </message>
    <message>
        <source>--wide takes the place of --group and --value</source>
        <translation>--wide は --group と --value の代わりに使うものです</translation>
    </message>
    <message>
        <source>--wide must name two columns or more, each once</source>
        <translation>--wide には 2 つ以上の列を、重複なく指定してください</translation>
    </message>
    <message>
        <source>The table is large, so the intervals of A12 come from its variance, not a bootstrap.</source>
        <translation>表が大きいため、A12 の区間はブートストラップではなく分散から求めています。</translation>
    </message>
    <message>
        <source>A column for each group, in place of --group and --value</source>
        <translation>グループごとに 1 列を指定します（--group と --value の代わり）</translation>
    </message>
    <message>
        <source>Prints the groups&apos; mean ranks in place of the tests of pairs</source>
        <translation>ペアごとの検定の代わりに、各グループの平均順位を表示します</translation>
    </message>
    <message>
        <source>Lower values are better</source>
        <translation>値が小さいほど良いものとします</translation>
    </message>
    <message>
        <source>Counts an empty cell as the worst value, and not as a missing one</source>
        <translation>空のセルを欠損値ではなく最悪の値として扱います</translation>
    </message>
    <message>
        <source>The overall ranking leaves out blocks in which a group is missing. Their number is %1.</source>
        <translation>全体の順位付けでは、グループが欠けているブロックを除きます。その数は %1 です。</translation>
    </message>
    <message>
        <source>--axes is &quot;%1&quot;, but must name two of %2</source>
        <translation>--axes が「%1」ですが、%2 のうち二つを指定してください</translation>
    </message>
    <message>
        <source>unknown axis &quot;%1&quot;; this model has %2</source>
        <translation>不明な軸「%1」です。このモデルの軸は %2 です</translation>
    </message>
    <message>
        <source>--cells is &quot;%1&quot;, but must be like 12x12, each side from %2 to %3</source>
        <translation>--cells が「%1」ですが、12x12 の形式で各辺 %2～%3 にしてください</translation>
    </message>
    <message>
        <source>%1 applies only to an atlas of rule tables</source>
        <translation>%1 はルール表のアトラスにのみ使えます</translation>
    </message>
    <message>
        <source>The atlas has had %L1 evaluations already, and stays as it is.</source>
        <translation>このアトラスはすでに %L1 回評価されており、そのままです。</translation>
    </message>
    <message>
        <source>interrupted after %1 of %2 evaluations; the same command goes on from there</source>
        <translation>%2 回中 %1 回の評価で中断されました。同じコマンドで続きから再開します</translation>
    </message>
    <message>
        <source>How many genomes are tried in all; with a larger N, an atlas goes on</source>
        <translation>試すゲノムの総数。N を大きくするとアトラスは続行します</translation>
    </message>
    <message>
        <source>For tables, two of %1. For creatures, two of %2. The first two are the default</source>
        <translation>表では %1 のうち二つ。生物では %2 のうち二つ。既定は最初の二つ</translation>
    </message>
    <message>
        <source>The columns and rows of the grid; 12x12 by default</source>
        <translation>格子の列数と行数。既定は 12x12</translation>
    </message>
    <message>
        <source>Makes the control, in which every genome is drawn at random</source>
        <translation>すべてのゲノムをランダムに引く対照を作ります</translation>
    </message>
    <message>
        <source>Evolve a map of every kind of rule table or gait</source>
        <translation>あらゆる種類のルール表や歩き方の地図を進化させます</translation>
    </message>
    <message>
        <source>interrupted before every finalist was confirmed; the tables are ranked in %1</source>
        <translation>すべての最終候補を確認する前に中断されました。表の順位は %1 にあります</translation>
    </message>
    <message>
        <source>No cell is filled, because everything that was tried broke or did not last.</source>
        <translation>試したものがすべて壊れるか長続きしなかったため、埋まったセルはありません。</translation>
    </message>
    <message>
        <source>The atlas goes on from its own bodies. Those of the file count only at its start.</source>
        <translation>アトラスは自分の体から続けます。ファイルの体が使われるのは開始時だけです。</translation>
    </message>
    <message>
        <source>Each parent is the fittest of N filled cells; 1 for tables and 3 for creatures by default</source>
        <translation>親は、埋まったセル N 個のうち最も適応度の高いものです。既定はルール表で 1、生物で 3 です</translation>
    </message>
    <message>
        <source>Replaces the preset&apos;s name</source>
        <translation>プリセットの名前を置き換えます</translation>
    </message>
    <message>
        <source>Replaces the preset&apos;s notes</source>
        <translation>プリセットのメモを置き換えます</translation>
    </message>
    <message>
        <source>give only one of %1 and %2</source>
        <translation>%1 と %2 はどちらか一方だけを指定してください</translation>
    </message>
    <message>
        <source>Scores each run&apos;s champion again at an eighth of the time step; the default for creatures</source>
        <translation>各実行のチャンピオンを 8 分の 1 の時間刻みで評価し直します。生物では既定です</translation>
    </message>
    <message>
        <source>Leaves that audit out</source>
        <translation>その監査を省きます</translation>
    </message>
    <message>
        <source>The engine that a Sandbox Science preset was made with: cpu or gpu. By default gpu, unless it gives a forceFactor</source>
        <translation>Sandbox Science のプリセットを作ったエンジン: cpu または gpu。forceFactor がなければ既定は gpu</translation>
    </message>
    <message>
        <source>Tables kept from before: %1.</source>
        <translation>前回から引き継いだルール表: %1。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be given together</source>
        <translation>%1 と %2 は同時に指定できません</translation>
    </message>
    <message>
        <source>without --wide, --pair must name the column in which the rows of a pair agree</source>
        <translation>--wide を使わないときは、ペアの行で値が一致する列を --pair に指定してください</translation>
    </message>
    <message>
        <source>--by must name a column</source>
        <translation>--by には列を指定してください</translation>
    </message>
    <message>
        <source>--where is &quot;%1&quot;, but must be COLUMN=VALUE</source>
        <translation>--where が「%1」ですが、COLUMN=VALUE の形でなければなりません</translation>
    </message>
    <message>
        <source>--summary is &quot;%1&quot;, but must be median or mean</source>
        <translation>--summary が「%1」ですが、median か mean でなければなりません</translation>
    </message>
    <message>
        <source>Pairs the cells in each row of a --wide table</source>
        <translation>--wide の表で、同じ行のセルをペアにします</translation>
    </message>
    <message>
        <source>Does not pair them, even if the rows have names</source>
        <translation>行に名前があってもペアにしません</translation>
    </message>
    <message>
        <source>Compares only within each value of this column; may be repeated</source>
        <translation>この列の値ごとに比較します。複数回指定できます</translation>
    </message>
    <message>
        <source>How the repeats of a task become one value; median by default</source>
        <translation>課題ごとの反復を 1 つの値にまとめる方法。既定は median</translation>
    </message>
    <message>
        <source>Joins labels that differ only in letter case</source>
        <translation>大文字と小文字だけが違うラベルを 1 つにまとめます</translation>
    </message>
    <message>
        <source>Also writes the verdict and the tables into a folder, which Compare opens</source>
        <translation>判定と表をフォルダーにも書き出します。「比較」で開けます</translation>
    </message>
    <message>
        <source>%L1%, %2</source>
        <translation>%L1%、%2</translation>
    </message>
    <message>
        <source>%1 applies only to an atlas of creatures</source>
        <translation>%1 は生物のアトラスにのみ使えます</translation>
    </message>
    <message>
        <source>The folder for atlas.csv, a file for each filled cell, and elites.json with all bodies</source>
        <translation>atlas.csv、埋まった各セルのファイル、すべての体を含む elites.json を置くフォルダー</translation>
    </message>
    <message>
        <source>interrupted before the duel was over</source>
        <translation>対決が終わる前に中断されました</translation>
    </message>
    <message>
        <source>Set the populations of two ecosystems against each other, and print the first one&apos;s share as JSON</source>
        <translation>2 つの生態系の集団を対決させ、最初の集団の割合を JSON で出力します</translation>
    </message>
    <message>
        <source>A saved run, genome file or preset of an ecosystem, in whose world the duel is held</source>
        <translation>生態系の保存した実行、ゲノムファイル、またはプリセット。対決はこの世界で行われます</translation>
    </message>
    <message>
        <source>Another, or the same</source>
        <translation>別のもの、または同じもの</translation>
    </message>
    <message>
        <source>Takes A&apos;s population at this step, earlier or later than its own</source>
        <translation>A のこのステップでの集団を使います。現在より前でも後でもかまいません</translation>
    </message>
    <message>
        <source>The same for B</source>
        <translation>B について同様</translation>
    </message>
    <message>
        <source>How often the duel is held; 20 by default</source>
        <translation>対決の回数。既定は 20</translation>
    </message>
    <message>
        <source>How long each repeat lasts; 2000 by default</source>
        <translation>各反復の長さ。既定は 2000</translation>
    </message>
    <message>
        <source>Decides who is sown, and where</source>
        <translation>だれをどこにまくかを決めます</translation>
    </message>
    <message>
        <source>Does not take the runs again without mutation</source>
        <translation>突然変異なしでの再実行を行いません</translation>
    </message>
    <message>
        <source>Runs to make: up to %1. That many should take %2.</source>
        <translation>これから行う実行: 最大 %1。その場合の所要時間は%2です。</translation>
    </message>
    <message>
        <source>Tunes every arm first, with N runs each on other seeds</source>
        <translation>最初に各実験群を、別のシードでの N 回の実行で調整します</translation>
    </message>
    <message>
        <source>The keys to tune; by default all that each method has</source>
        <translation>調整するキー。既定では各手法が持つすべてです</translation>
    </message>
    <message>
        <source>Gives each repeat its own instance or terrain_seed, the same in every arm</source>
        <translation>反復ごとに別の instance または terrain_seed を与えます。どの実験群でも同じです</translation>
    </message>
    <message>
        <source>Scores each champion under these settings too, for the metric test_score; may be repeated</source>
        <translation>各チャンピオンをこれらの設定でも採点し、指標 test_score とします。複数回指定できます</translation>
    </message>
    <message>
        <source>Adds repeats in stages, up to --repeats, until the winners are clear</source>
        <translation>勝者がはっきりするまで、--repeats を上限に段階的に反復を増やします</translation>
    </message>
    <message>
        <source>%1 holds no lesson; the built-in lessons are the presets called lesson-…</source>
        <translation>%1 にレッスンはありません。組み込みのレッスンは lesson-… という名前のプリセットです</translation>
    </message>
    <message>
        <source>interrupted before the lesson was over</source>
        <translation>レッスンが終わる前に中断されました</translation>
    </message>
    <message>
        <source>held: %1 (%2)</source>
        <translation>成立: %1（%2）</translation>
    </message>
    <message>
        <source>DID NOT HOLD: %1 (%2)</source>
        <translation>不成立: %1（%2）</translation>
    </message>
    <message>
        <source>the expectations of these steps did not hold: %1</source>
        <translation>次の段階の予想は成り立ちませんでした: %1</translation>
    </message>
    <message>
        <source>Take a lesson&apos;s steps, and print whether each expectation held</source>
        <translation>レッスンの各段階を実行し、予想が成り立ったかを表示する</translation>
    </message>
    <message>
        <source>Takes the cities of tsp from a TSPLIB file or a table of x and y</source>
        <translation>tsp の都市を TSPLIB ファイルまたは x と y の表から読みます</translation>
    </message>
    <message>
        <source>--steps is required, unless --evaluations, --target or --stall ends the run</source>
        <translation>--evaluations、--target、--stall のいずれかで終える場合を除き、--steps が必要です</translation>
    </message>
    <message>
        <source>Ends when exactly this many evaluations have been made in all</source>
        <translation>評価の合計がちょうどこの数になったら終了します</translation>
    </message>
    <message>
        <source>Ends after this many generations without a better score</source>
        <translation>スコアが改善しないままこの世代数が過ぎたら終了します</translation>
    </message>
    <message>
        <source>Replaces the population with that of a table or genome file. If you set a larger population, the rest are drawn</source>
        <translation>集団を表またはゲノムファイルの集団に置き換えます。より大きな集団を設定した場合、残りはランダムに作ります</translation>
    </message>
    <message>
        <source>Writes the final population as CSV; creatures and organisms as genomes, unless the name ends in .csv</source>
        <translation>最終の集団を CSV で書き出します。生物と生態系の個体は、名前が .csv で終わる場合を除きゲノムとして書き出します</translation>
    </message>
    <message>
        <source>Writes the best individual so far, living or not, as --state-out would</source>
        <translation>これまでの最良の個体を、生死にかかわらず --state-out と同じ形式で書き出します</translation>
    </message>
    <message>
        <source>Runs a copy beside it with this one change, or with &quot;nudge&quot;, and adds the metric divergence</source>
        <translation>この変更 1 つ（または &quot;nudge&quot;）だけを加えたコピーを並べて実行し、指標 divergence を加えます</translation>
    </message>
    <message>
        <source>Checking the arms</source>
        <translation>実験群を確認中</translation>
    </message>
    <message>
        <source>Preparing the runs</source>
        <translation>実行を準備中</translation>
    </message>
    <message>
        <source>Writing the tables and the verdict</source>
        <translation>表と判定を書き込み中</translation>
    </message>
    <message>
        <source>Ends once the best score or the hypervolume is this high, or the best cost this low</source>
        <translation>最良スコアかハイパーボリュームがこの値に達するか、最小コストがこの値まで下がったら終了します</translation>
    </message>
    <message>
        <source>%1 (%2 s so far)</source>
        <translation>%1（%2 秒経過）</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>表を読み込み中</translation>
    </message>
    <message>
        <source>Comparing the groups</source>
        <translation>グループを比較中</translation>
    </message>
    <message>
        <source>Keeps only the rows with this value; may be repeated, and of several values for one column any will do</source>
        <translation>この値を持つ行だけを残します。複数回指定でき、同じ列に複数の値があればどれか 1 つに一致すれば残ります</translation>
    </message>
    <message>
        <source>Reads the rows of each run as a curve along this column, and compares at the last time that all reached</source>
        <translation>各実行の行をこの列に沿った曲線として読み、すべてが到達した最後の時点で比較します</translation>
    </message>
    <message>
        <source>The column that tells unpaired curves apart; by default a new one begins where the time falls</source>
        <translation>対応のない曲線を区別する列。既定では、時間が戻るところから新しい曲線になります</translation>
    </message>
</context>
<context>
    <name>lifebench::Core</name>
    <message>
        <source>there is no verb &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>サブコマンド「%1」はありません。最も近いのは「%2」です</translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <translation>%1 は %2 ですが、%3 でなければなりません</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 は %2 でなければなりません</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which can be read two ways; write %3 or %4</source>
        <translation>%1 の「%2」は 2 通りに読めます。%3 か %4 と書いてください</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1 の「%2」は数値ではありません</translation>
    </message>
    <message>
        <source>%1 must be a number</source>
        <translation>%1 は数値でなければなりません</translation>
    </message>
    <message>
        <source>%1 has a length of %2, but the first row has %3</source>
        <translation>%1 の長さは %2 ですが、最初の行は %3 です</translation>
    </message>
    <message>
        <source>there is no %1, because %2 is %3</source>
        <translation>%2 は %3 なので、%1 はありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>「%1」は KEY=VALUE の形式ではありません</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>there is no %1; cells count from 0, and the last is %2</source>
        <translation>%1 はありません。セルは 0 から数え、最後は %2 です</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no genome files</source>
        <translation>モデル「%1」にゲノムファイルはありません</translation>
    </message>
    <message>
        <source>this world counts no evaluations; give the budget in steps</source>
        <translation>この世界は評価回数を数えません。予算はステップ数で指定してください</translation>
    </message>
    <message>
        <source>the saved state is damaged, or does not belong to these parameters</source>
        <translation>保存された状態が壊れているか、このパラメーターのものではありません</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数値</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a list such as [1, 2], each entry %1</source>
        <translation>[1, 2] のようなリスト（各要素は %1）</translation>
    </message>
    <message>
        <source>a table such as [[0, 1], [1, 0]], each cell %1</source>
        <translation>[[0, 1], [1, 0]] のような表（各セルは %1）</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>テキストのリスト</translation>
    </message>
    <message>
        <source>a list of colours written as #RRGGBB</source>
        <translation>#RRGGBB 形式の色のリスト</translation>
    </message>
    <message>
        <source>the metrics cannot change during a run</source>
        <translation>実行中に指標は変更できません</translation>
    </message>
    <message>
        <source>unknown action &quot;%1&quot;</source>
        <translation>不明なアクション「%1」です</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest known one is &quot;%2&quot;</source>
        <translation>不明なキー「%1」です。最も近いキーは「%2」です</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>残り約 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>残り約 %1 分</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>残り約 %1 時間</translation>
    </message>
    <message>
        <source>Its physics breaks, so it scores 0.</source>
        <translation>物理計算が破綻するため、得点は 0 です。</translation>
    </message>
    <message>
        <source>It travels under a metre, so there is nothing to audit.</source>
        <translation>進む距離が 1 メートル未満なので、監査するものがありません。</translation>
    </message>
    <message>
        <source>It is sound: it keeps four fifths of its distance in every check, and needs its muscles.</source>
        <translation>健全です。どの検査でも距離の 5 分の 4 を保ち、筋肉を使って進んでいます。</translation>
    </message>
    <message>
        <source>It exploits the time step: with a finer one it keeps %1 % of its distance.</source>
        <translation>時間刻みの穴を突いています。刻みを細かくすると、距離は %1 % になります。</translation>
    </message>
    <message>
        <source>It is born with loaded springs: with no muscle ever switching it still goes %1 % as far.</source>
        <translation>ばねに力を蓄えて生まれています。筋肉を一度も切り替えなくても %1 % の距離を進みます。</translation>
    </message>
    <message>
        <source>It found a lucky path: started 1 mm away it keeps %1 %.</source>
        <translation>運の良い経路をたどっています。1 mm ずらして始めると %1 % になります。</translation>
    </message>
    <message>
        <source>It relies on grip that needs no weight: without it, it keeps %1 %.</source>
        <translation>重さによらないグリップに頼っています。それがないと %1 % になります。</translation>
    </message>
    <message>
        <source>In a vacuum it gains a spin of %1 kg m²/s from nothing.</source>
        <translation>真空中で、何もないところから %1 kg m²/s の角運動量を得ます。</translation>
    </message>
    <message>
        <source>a table cannot hold bodies; give a genome file, which --state-out writes under a name that ends in .json</source>
        <translation>表には体を入れられません。ゲノムファイルを指定してください。--state-out に .json で終わる名前を渡すと書き出せます</translation>
    </message>
    <message>
        <source>%1 bodies do not fit into a population of %2</source>
        <translation>%1 体は個体数 %2 の集団に入りきりません</translation>
    </message>
    <message>
        <source>%1, %2: %L3 → %L4</source>
        <translation>%1、%2: %L3 → %L4</translation>
    </message>
    <message>
        <source>Joints lost: %1</source>
        <translation>失われた関節: %1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>体</translation>
    </message>
    <message>
        <source>Joint %1</source>
        <translation>関節 %1</translation>
    </message>
    <message>
        <source>Joint %1 is new</source>
        <translation>関節 %1 が加わりました</translation>
    </message>
    <message>
        <source>Muscle %1</source>
        <translation>筋肉 %1</translation>
    </message>
    <message>
        <source>Muscle %1 is new</source>
        <translation>筋肉 %1 が加わりました</translation>
    </message>
    <message>
        <source>The muscle between joints %1 and %2 is gone</source>
        <translation>関節 %1 と %2 の間の筋肉がなくなりました</translation>
    </message>
    <message>
        <source>joint %1</source>
        <translation>関節 %1</translation>
    </message>
    <message>
        <source>muscle %1</source>
        <translation>筋肉 %1</translation>
    </message>
    <message>
        <source>it holds no genomes</source>
        <translation>ゲノムが入っていません</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>体 %1</translation>
    </message>
    <message>
        <source>a body must have from %1 to %2 joints</source>
        <translation>体の関節は %1 個から %2 個まででなければなりません</translation>
    </message>
    <message>
        <source>a gene is out of range</source>
        <translation>範囲外の遺伝子があります</translation>
    </message>
    <message>
        <source>muscle %1 needs joint %2, which does not exist</source>
        <translation>筋肉 %1 に必要な関節 %2 がありません</translation>
    </message>
    <message>
        <source>muscle %1 has both ends on joint %2</source>
        <translation>筋肉 %1 の両端がどちらも関節 %2 にあります</translation>
    </message>
    <message>
        <source>muscle %1 has a short length above its long one</source>
        <translation>筋肉 %1 の収縮長が弛緩長を超えています</translation>
    </message>
    <message>
        <source>muscles %1 and %2 link the same two joints</source>
        <translation>筋肉 %1 と %2 が同じ 2 つの関節をつないでいます</translation>
    </message>
    <message>
        <source>joints %1 and %2 are closer than %3 m</source>
        <translation>関節 %1 と %2 の間が %3 m 未満です</translation>
    </message>
    <message>
        <source>joint %1 is closer than %2 m to muscle %3</source>
        <translation>関節 %1 と筋肉 %3 の間が %2 m 未満です</translation>
    </message>
    <message>
        <source>muscles %1 and %2 cross</source>
        <translation>筋肉 %1 と %2 が交差しています</translation>
    </message>
    <message>
        <source>joint %1 is not connected to joint 0</source>
        <translation>関節 %1 が関節 0 につながっていません</translation>
    </message>
    <message>
        <source>%1 is %2, but there is no Floy with that id</source>
        <translation>%1 は %2 ですが、その id の Floy はいません</translation>
    </message>
    <message>
        <source>the number of Floys</source>
        <translation>Floy の数</translation>
    </message>
    <message>
        <source>a world of three dimensions needs the columns z and vz</source>
        <translation>3 次元の世界には z 列と vz 列が必要です</translation>
    </message>
    <message>
        <source>Floy %1: %2</source>
        <translation>Floy %1: %2</translation>
    </message>
    <message>
        <source>this id appears twice</source>
        <translation>この id が 2 回現れます</translation>
    </message>
    <message>
        <source>in an evolving flock the last Floy, and no other, is the stranger</source>
        <translation>進化する群れでは、最後の Floy だけがよそ者でなければなりません</translation>
    </message>
    <message>
        <source>evolution and the number of dimensions cannot change during a run</source>
        <translation>実行中に進化の有無と次元は変更できません</translation>
    </message>
    <message>
        <source>line %1 has the column &quot;%2&quot; twice</source>
        <translation>%1 行目に列「%2」が 2 回あります</translation>
    </message>
    <message>
        <source>line %1, column &quot;%2&quot;</source>
        <translation>%1 行目の列「%2」</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 が空です</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which could be a fraction or thousands; save the table without thousands separators, or with another number of decimals</source>
        <translation>%1 の「%2」は小数とも桁区切りとも読めます。桁区切りなしで、または小数の桁数を変えて表を保存してください</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the header has %3</source>
        <translation>%1 行目のセルは %2 個ですが、ヘッダーは %3 個です</translation>
    </message>
    <message>
        <source>line %1 has more than %2 cells</source>
        <translation>%1 行目のセルが %2 個を超えています</translation>
    </message>
    <message>
        <source>line %1 opens a quote that is never closed</source>
        <translation>%1 行目の引用符が閉じられていません</translation>
    </message>
    <message>
        <source>it is JSON, but lacks &quot;format&quot;: &quot;lifebench&quot;</source>
        <translation>JSON ですが、&quot;format&quot;: &quot;lifebench&quot; がありません</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Lifebench; this one reads up to version %2</source>
        <translation>新しい Lifebench の形式バージョン %1 です。このプログラムが読めるのはバージョン %2 までです</translation>
    </message>
    <message>
        <source>&quot;model&quot; is missing</source>
        <translation>&quot;model&quot; がありません</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: 書き込めません: %2</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>フォルダーが存在しません</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>アクセス権がありません</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1 at line %2, column %3</source>
        <translation>正しい JSON ではありません: %2 行 %3 列: %1</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>the budget must be in steps or in evaluations, not both</source>
        <translation>予算はステップ数か評価回数のどちらか一方で指定してください</translation>
    </message>
    <message>
        <source>%1: it holds a %2 but no experiment; choose another folder</source>
        <translation>%1: %2 はありますが実験がありません。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>the shard &quot;%1&quot; must be I/N, with I from 0 to N - 1</source>
        <translation>シャード「%1」は I/N の形式（I は 0 から N - 1）でなければなりません</translation>
    </message>
    <message>
        <source>%1: it is not an experiment&apos;s folder, having no %2</source>
        <translation>%1: %2 がないため、実験のフォルダーではありません</translation>
    </message>
    <message>
        <source>its %1 is not an experiment</source>
        <translation>その %1 は実験ではありません</translation>
    </message>
    <message>
        <source>%1 does not match %2 (&quot;%3&quot; differs)</source>
        <translation>%1 は %2 と一致しません（「%3」が異なります）</translation>
    </message>
    <message>
        <source>%1 and %2 are both shard %3</source>
        <translation>%1 と %2 はどちらもシャード %3 です</translation>
    </message>
    <message>
        <source>shard %1 in %2 is unfinished, with runs to go: %3</source>
        <translation>%2 のシャード %1 は未完了です。残りの実行: %3</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>シャード %1 がありません</translation>
    </message>
    <message>
        <source>its brackets do not match; the text may have been cut off</source>
        <translation>括弧が対応していません。テキストが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>数値の表が入っていません</translation>
    </message>
    <message>
        <source>row %1 (line %2) has %3 cells, but the others have %4</source>
        <translation>表の行 %1（ファイルの %2 行目）のセルは %3 個ですが、ほかの行は %4 個です</translation>
    </message>
    <message>
        <source>row %1, column %2 (line %3)</source>
        <translation>表の行 %1、列 %2（ファイルの %3 行目）</translation>
    </message>
    <message>
        <source>the header names %1 columns, but the rows have %2</source>
        <translation>ヘッダーは %1 列ですが、各行は %2 列です</translation>
    </message>
    <message>
        <source>it is too long to be a rule table: over %1 characters</source>
        <translation>ルール表としては長すぎます。%1 文字を超えています</translation>
    </message>
    <message>
        <source>the table is %1 x %2 (rows x columns), but must be square, with a row and a column for each species</source>
        <translation>表は %1 x %2（行 x 列）ですが、種ごとに 1 行 1 列の正方形でなければなりません</translation>
    </message>
    <message>
        <source>This run was started by engine revision %1, and this is revision %2. It goes on from its saved state, but a replay may differ.</source>
        <translation>この実行はエンジンのリビジョン %1 で始まりましたが、現在はリビジョン %2 です。保存された状態から続行しますが、リプレイの結果は異なる場合があります。</translation>
    </message>
    <message>
        <source>its kind is &quot;%1&quot;, but the kinds are preset, run, genomes and experiment</source>
        <translation>kind が「%1」ですが、使えるのは preset、run、genomes、experiment です</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>中身が空です</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>そのようなファイルはありません</translation>
    </message>
    <message>
        <source>there is no such file or built-in preset; the nearest built-in is &quot;%1&quot;</source>
        <translation>そのようなファイルも組み込みプリセットもありません。最も近い組み込みプリセットは「%1」です</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no rule table</source>
        <translation>モデル「%1」にルール表はありません</translation>
    </message>
    <message>
        <source>this preset cannot be written as &quot;%1&quot;; its formats are: %2</source>
        <translation>このプリセットは「%1」として書き出せません。使える形式: %2</translation>
    </message>
    <message>
        <source>%1 (there it is %2)</source>
        <translation>%1（書き出し先では %2）</translation>
    </message>
    <message>
        <source>The format cannot hold these settings, so the world will move differently: %1.</source>
        <translation>この形式では次の設定を保持できないため、世界の動きが変わります: %1。</translation>
    </message>
    <message>
        <source>entry %1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1 番目の「%2」は数値ではありません</translation>
    </message>
    <message>
        <source>it is one line of %1 numbers, but a hunar4321 model has %2; forks of that program write other layouts, which cannot be told apart</source>
        <translation>数値が %1 個並んだ 1 行ですが、hunar4321 のモデルは %2 個です。派生版は別の並びで書き出すため、区別できません</translation>
    </message>
    <message>
        <source>its last number, the viscosity, is %1, but must be from 0 to 1</source>
        <translation>最後の数値（粘性）は %1 ですが、0 から 1 まででなければなりません</translation>
    </message>
    <message>
        <source>a hunar4321 model holds at most %1 species, but this preset has %2</source>
        <translation>hunar4321 のモデルの種は最大 %1 ですが、このプリセットには %2 あります</translation>
    </message>
    <message>
        <source>Rules beyond -1 and 1 were cut to that range.</source>
        <translation>-1 から 1 を超えるルールは、その範囲に切り詰めました。</translation>
    </message>
    <message>
        <source>The format holds no world size and no seed.</source>
        <translation>この形式には世界の大きさとシードが含まれません。</translation>
    </message>
    <message>
        <source>The world became a square of the same area.</source>
        <translation>世界は同じ面積の正方形になりました。</translation>
    </message>
    <message>
        <source>it is missing or damaged: the data does not match its checksum</source>
        <translation>見つからないか壊れています。データがチェックサムと一致しません</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>テキストファイルではありません</translation>
    </message>
    <message>
        <source>the ZIP archive could not be built</source>
        <translation>ZIP アーカイブを作成できませんでした</translation>
    </message>
    <message>
        <source>each varied parameter needs a value, and there must be at least one repeat</source>
        <translation>変化させるパラメーターにはそれぞれ値が必要で、反復は 1 回以上必要です</translation>
    </message>
    <message>
        <source>arms must have different names or values, but &quot;%1&quot; is empty or comes twice</source>
        <translation>実験群の名前か値は互いに異なる必要がありますが、「%1」が空か重複しています</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 を 2 回変化させています</translation>
    </message>
    <message>
        <source>the range has %1 values, but an experiment may have at most %2 runs</source>
        <translation>範囲の値は %1 個ですが、実験の実行は最大 %2 回です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=A,B,... or KEY=LO:HI:STEP</source>
        <translation>「%1」は KEY=A,B,... または KEY=LO:HI:STEP の形式ではありません</translation>
    </message>
    <message>
        <source>the range &quot;%1&quot; must be three numbers, as LO:HI:STEP</source>
        <translation>範囲「%1」は LO:HI:STEP の 3 つの数値でなければなりません</translation>
    </message>
    <message>
        <source>the budget must be at least 1</source>
        <translation>予算は 1 以上でなければなりません</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no audit</source>
        <translation>モデル「%1」に監査はありません</translation>
    </message>
    <message>
        <source>arm &quot;%1&quot;</source>
        <translation>実験群「%1」</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings, so its arms cannot differ.</source>
        <translation>ほかの設定のもとでは %1 は効果がないため、実験群に差は出ません。</translation>
    </message>
    <message>
        <source>there is no model &quot;%1&quot;; the models are: %2</source>
        <translation>モデル「%1」はありません。使えるモデル: %2</translation>
    </message>
    <message>
        <source>it has %1 particles, but at most %2 are allowed</source>
        <translation>粒子が %1 個ありますが、上限は %2 個です</translation>
    </message>
    <message>
        <source>particle %1: %2</source>
        <translation>粒子 %1: %2</translation>
    </message>
    <message>
        <source>%1 has %2 rows of %3 numbers, but must be square</source>
        <translation>%1 は %2 行 %3 列ですが、正方形でなければなりません</translation>
    </message>
    <message>
        <source>%1 is for %2 species, but there must be from 1 to %3</source>
        <translation>%1 は %2 種用ですが、種の数は 1 から %3 まででなければなりません</translation>
    </message>
    <message>
        <source>%1 is for %2 species, but %3 says that there are %4</source>
        <translation>%1 は %2 種用ですが、%3 では %4 種です</translation>
    </message>
    <message>
        <source>species_counts adds up to %1, but at most %2 particles are allowed</source>
        <translation>species_counts の合計は %1 ですが、粒子の上限は %2 個です</translation>
    </message>
    <message>
        <source>species_counts adds up to %1, but count is %2</source>
        <translation>species_counts の合計は %1 ですが、count は %2 です</translation>
    </message>
    <message>
        <source>pair_order must list each of the %1 ordered pairs of species once, as [moved, source]</source>
        <translation>pair_order には、種の順序対 %1 組を [動かされる種, 動かす種] の形で 1 回ずつ並べてください</translation>
    </message>
    <message>
        <source>a budget of %1 evaluations does not cover the first generation of %2</source>
        <translation>評価 %1 回の予算では、最初の世代の %2 体をまかなえません</translation>
    </message>
    <message>
        <source>a flock is scored all at once, so the budget must be a multiple of its %1 locals</source>
        <translation>群れはまとめて採点されるため、予算は在来個体数 %1 の倍数でなければなりません</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>periodic, every %L1 steps</source>
        <translation>周期的（%L1 ステップごと）</translation>
    </message>
    <message>
        <source>periodic, in steady motion</source>
        <translation>周期的（定常運動）</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>カオス的</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>サブコマンド</translation>
    </message>
    <message>
        <source>Prints this help</source>
        <translation>このヘルプを表示します</translation>
    </message>
    <message>
        <source>Prints the version</source>
        <translation>バージョンを表示します</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>VERB</source>
        <translation>サブコマンド</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>標準出力に書き込めません: %1</translation>
    </message>
    <message>
        <source>interrupted before the work was done; no file was left half written</source>
        <translation>完了前に中断しました。書きかけのファイルは残っていません</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 は必須です</translation>
    </message>
    <message>
        <source>this was not expected: %1</source>
        <translation>想定外の引数です: %1</translation>
    </message>
    <message>
        <source>%1 is given too often</source>
        <translation>%1 の指定が多すぎます</translation>
    </message>
    <message>
        <source>%1 lacks a value</source>
        <translation>%1 の値が足りません</translation>
    </message>
    <message>
        <source>%1; see --help</source>
        <translation>%1。--help を参照してください</translation>
    </message>
    <message>
        <source>%1 has %2 entries, which is over the limit of %3</source>
        <translation>%1 の要素は %2 個で、上限の %3 個を超えています</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number from %3 to %4</source>
        <translation>%1 の「%2」は %3 から %4 までの数値ではありません</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 は %2 から %3 までの数値でなければなりません</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB for a file of its kind</source>
        <translation>この種類のファイルの上限 %1 MiB を超えています</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 values</source>
        <translation>値の数が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>line %1 has the key %2 a second time</source>
        <translation>%1 行目でキー %2 が重複しています</translation>
    </message>
    <message>
        <source>line %1 is nested deeper than the limit of %2 levels</source>
        <translation>%1 行目の入れ子が上限の %2 段を超えています</translation>
    </message>
    <message>
        <source>it is not valid JSON: it is cut off at line %1</source>
        <translation>正しい JSON ではありません: %1 行目で途切れています</translation>
    </message>
    <message>
        <source>This looks like a table copied from tom-mohr&apos;s program. It holds the rules alone, so the default world and physics were assumed; open a save to have that program&apos;s.</source>
        <translation>tom-mohr のプログラムからコピーした表のようです。ルールしか含まないため、既定の世界と物理設定を使います。そのプログラムの設定を使うには、セーブデータを開いてください。</translation>
    </message>
    <message>
        <source>A rule table holds the rules alone, so the default world and physics were assumed.</source>
        <translation>ルール表はルールしか含まないため、既定の世界と物理設定を使います。</translation>
    </message>
    <message>
        <source>Lifebench downloads nothing; save the file first, and open that</source>
        <translation>Lifebench はダウンロードを行いません。先にファイルを保存してから開いてください</translation>
    </message>
    <message>
        <source>it looks like CodeParade&apos;s printed rules, but lacks the table under &quot;%1:&quot;</source>
        <translation>CodeParade が出力したルールのようですが、「%1:」の下の表がありません</translation>
    </message>
    <message>
        <source>it holds several sets of CodeParade&apos;s printed rules, and one is incomplete</source>
        <translation>CodeParade が出力したルールが複数あり、そのうち 1 つが不完全です</translation>
    </message>
    <message>
        <source>Attract, MinR and MaxR have %1, %2 and %3 rows, but must be of one size</source>
        <translation>Attract、MinR、MaxR はそれぞれ %1、%2、%3 行ですが、同じ大きさでなければなりません</translation>
    </message>
    <message>
        <source>CodeParade&apos;s printed rules hold no world, count, friction or shape of the force.</source>
        <translation>CodeParade が出力したルールには、世界、粒子数、摩擦、力の形が含まれません。</translation>
    </message>
    <message>
        <source>They fit its recipe &quot;%1&quot; best, so that was assumed: %2 particles, friction %3, law %4, and 1600 x 900 px with bouncing walls.</source>
        <translation>レシピ「%1」に最もよく合うため、粒子 %2 個、摩擦 %3、法則 %4、1600 x 900 px で壁は跳ね返るものとします。</translation>
    </message>
    <message>
        <source>They fit none of its recipes, so &quot;%1&quot; was assumed: %2 particles, friction %3, law %4, and 1600 x 900 px with bouncing walls.</source>
        <translation>どのレシピにも合わないため「%1」とみなし、粒子 %2 個、摩擦 %3、法則 %4、1600 x 900 px で壁は跳ね返るものとします。</translation>
    </message>
    <message>
        <source>Of several sets of rules, the last was taken.</source>
        <translation>複数のルールのうち、最後のものを使います。</translation>
    </message>
    <message>
        <source>The format holds no population, so the world will start afresh.</source>
        <translation>この形式には集団が含まれないため、世界は最初から始まります。</translation>
    </message>
    <message>
        <source>only links to hunar4321&apos;s flat page, particle_life.html, can be opened</source>
        <translation>開けるのは hunar4321 の 2 次元のページ particle_life.html へのリンクだけです</translation>
    </message>
    <message>
        <source>it holds %1 different links; give one at a time</source>
        <translation>異なるリンクが %1 個あります。1 つずつ指定してください</translation>
    </message>
    <message>
        <source>a hunar4321 link must end in # and a number, the seed of its rules</source>
        <translation>hunar4321 のリンクは、# とルールのシードの数値で終わる必要があります</translation>
    </message>
    <message>
        <source>It holds no rules, so they were drawn from the seed.</source>
        <translation>ルールが含まれないため、シードから生成しました。</translation>
    </message>
    <message>
        <source>minRadius and maxRadius must be given together</source>
        <translation>minRadius と maxRadius は両方指定する必要があります</translation>
    </message>
    <message>
        <source>Where minRadius exceeds maxRadius, the pair only repels, out to minRadius.</source>
        <translation>minRadius が maxRadius を超えるペアは、minRadius までの範囲で反発するだけです。</translation>
    </message>
    <message>
        <source>For the settings that it lacks, that program&apos;s defaults were assumed: %1.</source>
        <translation>含まれていない設定には、そのプログラムの既定値を使います: %1。</translation>
    </message>
    <message>
        <source>it is a Sandbox Science preset with no matrices, colors or settings</source>
        <translation>matrices、colors、settings のどれもない Sandbox Science のプリセットです</translation>
    </message>
    <message>
        <source>This Sandbox Science preset holds colours alone, and no rules or physics.</source>
        <translation>この Sandbox Science のプリセットは色だけで、ルールや物理設定を含みません。</translation>
    </message>
    <message>
        <source>it is a Sandbox Science preset, but only those with &quot;v&quot;: 1 can be opened</source>
        <translation>Sandbox Science のプリセットですが、開けるのは &quot;v&quot;: 1 のものだけです</translation>
    </message>
    <message>
        <source>The colours were left out, because only some species have one of their own.</source>
        <translation>一部の種にしか個別の色がないため、色は省きました。</translation>
    </message>
    <message>
        <source>it is a ZIP archive, but not a tom-mohr save, having no matrix.tsv, particles.tsv or physics.toml; a workbook must first be saved as CSV</source>
        <translation>ZIP アーカイブですが、matrix.tsv、particles.tsv、physics.toml がなく、tom-mohr のセーブデータではありません。ブックは先に CSV で保存してください</translation>
    </message>
    <message>
        <source>A tom-mohr save holds no size, time step or colours. Assumed: 1000 x 1000 px, and steps of 0.02 s.</source>
        <translation>tom-mohr のセーブデータには大きさ、時間刻み、色が含まれません。1000 x 1000 px、刻みは 0.02 秒とします。</translation>
    </message>
    <message>
        <source>It holds no particles, so 10,000 start at random, at rest.</source>
        <translation>粒子が含まれないため、10,000 個がランダムな位置に静止した状態で始まります。</translation>
    </message>
    <message>
        <source>it is a ZIP archive, as workbooks are; save the table as CSV</source>
        <translation>ブックなどの ZIP アーカイブです。表を CSV で保存してください</translation>
    </message>
    <message>
        <source>the ZIP archive is damaged or cut off</source>
        <translation>ZIP アーカイブが壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>the ZIP archive holds more than the limit of %1 files</source>
        <translation>ZIP アーカイブ内のファイルが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>it needs a password; unpack the archive, and pack it again without one</source>
        <translation>パスワードが必要です。アーカイブを展開し、パスワードなしで圧縮し直してください</translation>
    </message>
    <message>
        <source>it would unpack to %1 MiB, but the limit in this archive is %2 MiB</source>
        <translation>展開すると %1 MiB になりますが、このアーカイブでの上限は %2 MiB です</translation>
    </message>
    <message>
        <source>the ZIP archive holds more than one %1</source>
        <translation>ZIP アーカイブに %1 が複数あります</translation>
    </message>
    <message>
        <source>Fast jitter</source>
        <translation>激しい震え</translation>
    </message>
    <message>
        <source>The force is too large for the step, so particles overshoot and shake without getting anywhere.</source>
        <translation>刻みに対して力が大きすぎるため、粒子が行き過ぎて、その場で震えています。</translation>
    </message>
    <message>
        <source>Lower the force scale to %L1</source>
        <translation>力の倍率を %L1 に下げる</translation>
    </message>
    <message>
        <source>Slow steps</source>
        <translation>ステップが遅い</translation>
    </message>
    <message>
        <source>Each particle has about %L1 neighbours within the radius, and every one of them costs time.</source>
        <translation>各粒子の半径内に約 %L1 個の粒子があり、その 1 つ 1 つに時間がかかります。</translation>
    </message>
    <message>
        <source>Use the law with a repelling core</source>
        <translation>反発コアのある法則を使う</translation>
    </message>
    <message>
        <source>Shrink the radius to %L1 px</source>
        <translation>半径を %L1 px に縮める</translation>
    </message>
    <message>
        <source>Raise the noise to %L1</source>
        <translation>ノイズを %L1 に上げる</translation>
    </message>
    <message>
        <source>All at the walls and corners</source>
        <translation>壁や隅に集まっている</translation>
    </message>
    <message>
        <source>Repulsion dominates the table, so the particles push each other outwards.</source>
        <translation>表で斥力が優勢なため、粒子が互いを外へ押し出しています。</translation>
    </message>
    <message>
        <source>Pull to the centre by %L1</source>
        <translation>中心への引力を %L1 にする</translation>
    </message>
    <message>
        <source>Frozen lumps</source>
        <translation>固まって動かない</translation>
    </message>
    <message>
        <source>Attraction dominates the table, and the damping takes all motion out of what has gathered.</source>
        <translation>表で引力が優勢で、集まったものの動きを減衰がすべて奪っています。</translation>
    </message>
    <message>
        <source>The motion dies</source>
        <translation>動きが止まる</translation>
    </message>
    <message>
        <source>The speed limit is so low that nothing gets going.</source>
        <translation>速さの上限が低すぎて、何も動き出しません。</translation>
    </message>
    <message>
        <source>Raise the speed limit to 6</source>
        <translation>速さの上限を 6 に上げる</translation>
    </message>
    <message>
        <source>Most of the table is zero, so little drives the particles.</source>
        <translation>表の大部分が 0 なので、粒子を動かすものがほとんどありません。</translation>
    </message>
    <message>
        <source>The particles started at rest, and the forces are too weak to stir them.</source>
        <translation>粒子は静止した状態で始まり、力が弱すぎて動き出しません。</translation>
    </message>
    <message>
        <source>Restart with an initial speed of 2</source>
        <translation>初速 2 でやり直す</translation>
    </message>
    <message>
        <source>The forces have found a balance, and nothing upsets it.</source>
        <translation>力が釣り合ってしまい、それを崩すものがありません。</translation>
    </message>
    <message>
        <source>The colours blur</source>
        <translation>色が見分けにくい</translation>
    </message>
    <message>
        <source>More than six species are hard to tell apart, but those with similar rules act alike.</source>
        <translation>種が 6 つを超えると見分けにくくなりますが、ルールが似た種は似た振る舞いをします。</translation>
    </message>
    <message>
        <source>Colour by three groups</source>
        <translation>3 グループで色分けする</translation>
    </message>
    <message>
        <source>Attracted particles by hand</source>
        <translation>手で粒子を引き寄せました</translation>
    </message>
    <message>
        <source>Repelled particles by hand</source>
        <translation>手で粒子を押しのけました</translation>
    </message>
    <message>
        <source>Added particles</source>
        <translation>粒子を追加しました</translation>
    </message>
    <message>
        <source>Erased particles</source>
        <translation>粒子を消去しました</translation>
    </message>
    <message>
        <source>Took the added particles away</source>
        <translation>追加した粒子を取り除きました</translation>
    </message>
    <message>
        <source>Put the erased particles back</source>
        <translation>消去した粒子を戻しました</translation>
    </message>
    <message>
        <source>Replaced the population</source>
        <translation>集団を置き換えました</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 characters</source>
        <translation>上限の %1 文字を超えています</translation>
    </message>
    <message>
        <source>it is not valid TOML: %1 at line %2</source>
        <translation>正しい TOML ではありません: %2 行目: %1</translation>
    </message>
    <message>
        <source>a temporary file cannot be read: %1</source>
        <translation>一時ファイルを読み込めません: %1</translation>
    </message>
    <message>
        <source>Bodies injected: %L1</source>
        <translation>投入した体: %L1</translation>
    </message>
    <message>
        <source>A new population of %L1 was founded</source>
        <translation>%L1 個体の新しい集団を作りました</translation>
    </message>
    <message>
        <source>Gene &quot;%1&quot; of Floy %2 set to %L3</source>
        <translation>Floy %2 の遺伝子「%1」を %L3 に設定</translation>
    </message>
    <message>
        <source>A stranger entered</source>
        <translation>よそ者が侵入しました</translation>
    </message>
    <message>
        <source>A generation was bred early</source>
        <translation>世代を早めに交代しました</translation>
    </message>
    <message>
        <source>The genes were scrambled</source>
        <translation>遺伝子をかき混ぜました</translation>
    </message>
    <message>
        <source>The flock was replaced</source>
        <translation>群れを置き換えました</translation>
    </message>
    <message>
        <source>%1: no file can be made in this folder</source>
        <translation>%1: このフォルダーにはファイルを作成できません</translation>
    </message>
    <message>
        <source>&quot;continues&quot; must be true or false</source>
        <translation>「continues」は true か false でなければなりません</translation>
    </message>
    <message>
        <source>%1: it is a file, not a folder</source>
        <translation>%1: フォルダーではなくファイルです</translation>
    </message>
    <message>
        <source>%1: it already holds %2 from an earlier screening; choose another folder</source>
        <translation>%1: 以前のスクリーニングの %2 がすでにあります。ほかのフォルダーを選んでください</translation>
    </message>
    <message>
        <source>it belongs to another model</source>
        <translation>別のモデルのものです</translation>
    </message>
    <message>
        <source>exactly one of the courses must be null, to stand for this run</source>
        <translation>courses のうちちょうど 1 つが、この実行を表す null でなければなりません</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>it is not a preset</source>
        <translation>プリセットではありません</translation>
    </message>
    <message>
        <source>%1: cannot be removed: %2</source>
        <translation>%1: 削除できません: %2</translation>
    </message>
    <message>
        <source>the weights are all 0, but at least one must be above 0</source>
        <translation>重みがすべて 0 です。少なくとも 1 つは 0 より大きくしてください</translation>
    </message>
    <message>
        <source>the speed band runs from %1 down to %2; its low end must not be above its high end</source>
        <translation>速さの範囲が %1 から %2 へ逆転しています。下限は上限以下にしてください</translation>
    </message>
    <message>
        <source>No table has its speed in the band. The speeds run from %L1 to %L2 px/step.</source>
        <translation>速さが範囲に収まるルール表はありません。速さは %L1 ～ %L2 px/ステップです。</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no rule table to screen; give a world of particles</source>
        <translation>モデル「%1」にはスクリーニングするルール表がありません。粒子の世界を指定してください</translation>
    </message>
    <message>
        <source>the world needs at least 2 particles for its rules to act</source>
        <translation>ルールが働くには、世界に粒子が 2 個以上必要です</translation>
    </message>
    <message>
        <source>Counts the runs that reach this value, and the time that they take</source>
        <translation>この値に到達した実行の数と、到達までの時間を集計します</translation>
    </message>
    <message>
        <source>Compares that time in place of the final value; with no target, the time to the optimum</source>
        <translation>最終値の代わりにその時間を比較します。目標がなければ、最適値への到達時間を比較します</translation>
    </message>
    <message>
        <source>Tests the other arms only against this one</source>
        <translation>ほかの実験群を、この実験群とだけ比べて検定します</translation>
    </message>
    <message>
        <source>%1 survival needs the children&apos;s scores before it says who goes on, but in this world all are scored together, once they have taken their places</source>
        <translation>生存方式 %1 は生き残る個体を決める前に子のスコアを必要としますが、この世界では全個体が配置についてからまとめて採点されます</translation>
    </message>
    <message>
        <source>%1 selection needs each individual&apos;s own behaviour, but in this world it depends on all the others</source>
        <translation>選択方法 %1 には各個体に固有の振る舞いが必要ですが、この世界では振る舞いがほかの全個体に左右されます</translation>
    </message>
    <message>
        <source>%1 survival needs parents, and random_search has none</source>
        <translation>生存方式 %1 には親が必要ですが、random_search には親がありません</translation>
    </message>
    <message>
        <source>universal sampling needs a weight for each individual, and %1 selection has none; set sampling to independent</source>
        <translation>universal サンプリングには個体ごとの重みが必要ですが、選択方法 %1 には重みがありません。sampling を independent にしてください</translation>
    </message>
    <message>
        <source>%1 selection keeps a population of 1 as it is, so nothing would ever be scored; choose another survival, such as plus</source>
        <translation>選択方法 %1 は個体数 1 の集団をそのまま残すため、何も採点されなくなります。plus など、別の survival を選んでください</translation>
    </message>
    <message>
        <source>comma survival fills all %1 places with children, but children is %2</source>
        <translation>生存方式 comma は %1 個の枠をすべて子で埋めますが、children が %2 です</translation>
    </message>
    <message>
        <source>crowding makes pairs, so it needs a population of at least 2</source>
        <translation>crowding はペアを作るため、集団には 2 個体以上が必要です</translation>
    </message>
    <message>
        <source>under steady_state survival each child replaces one of the %1 living, but children is %2</source>
        <translation>生存方式 steady_state では子がそれぞれ生存個体 %1 体のうちの 1 体と置き換わりますが、children が %2 です</translation>
    </message>
    <message>
        <source>%1: it holds a different experiment (&quot;%2&quot; differs); add --extend to go on from its runs, or choose another folder</source>
        <translation>%1: 別の実験が入っています（「%2」が異なります）。その実行を引き継ぐには --extend を付け、そうでなければ別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>%1: it holds a different experiment (&quot;%2&quot; differs); an extension must keep all of its settings, arms and repeats</source>
        <translation>%1: 別の実験が入っています（「%2」が異なります）。拡張では、その設定、実験群、反復をすべて保つ必要があります</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, in runs of %2 evaluations.</source>
        <translation>%1。各実行は評価 %2 回です。</translation>
    </message>
    <message>
        <source>%1, in runs of %2 steps.</source>
        <translation>%1。各実行は %2 ステップです。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>大きいほど良い値です。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>小さいほど良い値です。</translation>
    </message>
    <message>
        <source>The target is %1 in “%2”.</source>
        <translation>目標は「%2」で %1 です。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>四分位数</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均順位</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>到達数</translation>
    </message>
    <message>
        <source>ERT</source>
        <translation>ERT</translation>
    </message>
    <message>
        <source>Hits are the runs that reached the target; ERT is the expected running time.</source>
        <translation>到達数は目標に到達した実行の数、ERT は期待実行時間です。</translation>
    </message>
    <message>
        <source>Hits are the runs that reached the optimum; ERT is the expected running time.</source>
        <translation>到達数は最適値に到達した実行の数、ERT は期待実行時間です。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持率</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>選択圧</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a</source>
        <translation>a</translation>
    </message>
    <message>
        <source>b</source>
        <translation>b</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア数</translation>
    </message>
    <message>
        <source>Median a</source>
        <translation>a の中央値</translation>
    </message>
    <message>
        <source>Median b</source>
        <translation>b の中央値</translation>
    </message>
    <message>
        <source>A12 (95 %)</source>
        <translation>A12 (95 %)</translation>
    </message>
    <message>
        <source>Holm p</source>
        <translation>Holm 補正 p</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2～%3）</translation>
    </message>
    <message>
        <source>its experiment.json was changed after an earlier release made its runs, so it is not known what they belong to; undo the change, or choose another folder</source>
        <translation>以前のリリースで実行したあとに experiment.json が変更されたため、それらの実行がどの実験のものかわかりません。変更を元に戻すか、別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>interrupted while the runs of an earlier release were being checked</source>
        <translation>以前のリリースによる実行の確認中に中断されました</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>続き。</translation>
    </message>
    <message>
        <source>its column &quot;%1&quot; comes twice, or is none of %2</source>
        <translation>列「%1」が重複しているか、%2 のどれでもありません</translation>
    </message>
    <message>
        <source>it must hold whole rows, by rising step</source>
        <translation>欠けのない行がステップの昇順に並んでいなければなりません</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>%1 オン</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 オフ</translation>
    </message>
    <message>
        <source>%1 unset</source>
        <translation>%1 未設定</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>すべての実行</translation>
    </message>
    <message>
        <source>there is no arm &quot;%1&quot;; those that are compared are: %2</source>
        <translation>実験群「%1」はありません。比較される実験群: %2</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>実験群</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The order survives the audit.</source>
        <translation>順位は監査後も変わりません。</translation>
    </message>
    <message>
        <source>the control is not an arm of this experiment</source>
        <translation>対照群がこの実験の実験群ではありません</translation>
    </message>
    <message>
        <source>No run got there, so the arms cannot be ranked.</source>
        <translation>到達した実行がないため、実験群に順位を付けられません。</translation>
    </message>
    <message>
        <source>Every run gave %1, so the arms cannot be ranked.</source>
        <translation>すべての実行が %1 だったため、実験群に順位を付けられません。</translation>
    </message>
    <message>
        <source>%1 has no effect with %2, so there its arms cannot differ.</source>
        <translation>%2 のもとでは %1 は効果がないため、その場合は実験群に差は出ません。</translation>
    </message>
    <message>
        <source>%1 has no effect in the arm &quot;%2&quot;.</source>
        <translation>実験群「%2」では %1 は効果がありません。</translation>
    </message>
    <message>
        <source>“%1” is scaled within each run, so it cannot be compared between runs, and there is no verdict. Choose another metric.</source>
        <translation>「%1」は実行ごとに換算されるため、実行間では比較できず、判定は出せません。別の指標を選んでください。</translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation>約 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>約 %1 分</translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation>約 %1 時間</translation>
    </message>
    <message>
        <source>another revision of the engine began this experiment, so it cannot be continued</source>
        <translation>この実験は別のリビジョンのエンジンで始まったため、続行できません</translation>
    </message>
    <message>
        <source>k is %1, but %2 of length %3 needs a k from %4 to %5</source>
        <translation>k は %1 ですが、長さ %3 の %2 では k は %4 から %5 まででなければなりません</translation>
    </message>
    <message>
        <source>a trap is made of blocks of k = %1 bits, so its length cannot be %2</source>
        <translation>トラップは k = %1 ビットのブロックからなるため、長さを %2 にはできません</translation>
    </message>
    <message>
        <source>the living and their children would have %1 genes, which is over the limit of %2; lower population, children or length</source>
        <translation>生存個体とその子の遺伝子が合計 %1 個になり、上限の %2 を超えます。population、children、length のいずれかを減らしてください</translation>
    </message>
    <message>
        <source>The population was replaced</source>
        <translation>集団を置き換えました</translation>
    </message>
    <message>
        <source>low is %1, but must be below high, which is %2</source>
        <translation>low は %1 ですが、high（%2）より小さくなければなりません</translation>
    </message>
    <message>
        <source>%1 cannot change during a run</source>
        <translation>%1 は実行中に変更できません</translation>
    </message>
    <message>
        <source>a genome of length %1 needs the column %2</source>
        <translation>長さ %1 のゲノムには列 %2 が必要です</translation>
    </message>
    <message>
        <source>its state has a section &quot;%1&quot; of version %2, which needs a newer Lifebench</source>
        <translation>状態にバージョン %2 のセクション「%1」があり、より新しい Lifebench が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number, operator or function, and the variables are %2</source>
        <translation>「%1」は数値でも演算子でも関数でもありません。使える変数は %2 です</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>数式が途中で終わっています</translation>
    </message>
    <message>
        <source>a closing parenthesis is missing</source>
        <translation>閉じかっこがありません</translation>
    </message>
    <message>
        <source>a &quot;?&quot; has no &quot;:&quot;</source>
        <translation>「?」に対応する「:」がありません</translation>
    </message>
    <message>
        <source>the function %1 has the wrong number of arguments</source>
        <translation>関数 %1 の引数の数が違います</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation>ここに「%1」は置けません</translation>
    </message>
    <message>
        <source>at position %1 of the formula, %2</source>
        <translation>数式の位置 %1: %2</translation>
    </message>
    <message>
        <source>it passes the limit of %1 characters</source>
        <translation>上限の %1 文字を超えています</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Kept is the median share of a champion&apos;s score that is left at an eighth of the time step; a run has passed if it keeps four fifths.</source>
        <translation>保持率は、時間刻みを 8 分の 1 にしたときに残るチャンピオンの得点の割合の中央値です。5 分の 4 を保てば合格です。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Several arms mostly end at the optimum, so compare their time to it.</source>
        <translation>複数の実験群がたいてい最適値で終わるので、そこに達するまでの時間を比べてください。</translation>
    </message>
    <message>
        <source>The tables have all %L1 combinations.</source>
        <translation>%L1 通りの組み合わせはすべて表にあります。</translation>
    </message>
    <message>
        <source>Some runs come from an earlier release, which kept only samples, so their hits may count as late.</source>
        <translation>一部の実行は一定間隔の記録しか残さない以前のリリースのものなので、到達が実際より遅く数えられることがあります。</translation>
    </message>
    <message>
        <source>it is selected on %1 and the first arm on %2, so they cannot share an audit</source>
        <translation>この実験群は %1 で、最初の実験群は %2 で選択されるため、同じ監査は使えません</translation>
    </message>
    <message>
        <source>The formula gives no number for it, so it ranks last.</source>
        <translation>数式が数値を返さないため、最下位になります。</translation>
    </message>
    <message>
        <source>Its fitness is 0, so there is nothing to audit.</source>
        <translation>適応度が 0 なので、監査するものがありません。</translation>
    </message>
    <message>
        <source>It is sound: it keeps four fifths of its fitness in every check.</source>
        <translation>健全です。どの検査でも適応度の 5 分の 4 を保ちます。</translation>
    </message>
    <message>
        <source>It exploits the time step: with a finer one it keeps %1 % of its fitness.</source>
        <translation>時間刻みを利用しています。刻みを細かくすると適応度は %1 % しか残りません。</translation>
    </message>
    <message>
        <source>With no muscle ever switching it still gets %1 % of its score.</source>
        <translation>筋肉をまったく切り替えなくても、得点の %1 % を得ます。</translation>
    </message>
    <message>
        <source>a terrain needs physics = strict, since the original knows only level ground</source>
        <translation>元の物理は平地しか扱えないため、地形には physics = strict が必要です</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>この実行</translation>
    </message>
    <message>
        <source>terrain must be a list of up to %1 points, each written as [x, y]</source>
        <translation>terrain は [x, y] の形の点を最大 %1 個並べたリストでなければなりません</translation>
    </message>
    <message>
        <source>x must rise along a terrain, but %1 is at x = %2, after a point at x = %3</source>
        <translation>地形の x は増加しなければなりませんが、x = %3 の点の次の %1 が x = %2 にあります</translation>
    </message>
    <message>
        <source>Use a repelling core, and a chase in place of the attraction</source>
        <translation>反発コアを使い、引力を追いかけっこに置き換える</translation>
    </message>
    <message>
        <source>Use a repelling core, and noise in place of the attraction</source>
        <translation>反発コアを使い、引力をノイズに置き換える</translation>
    </message>
    <message>
        <source>One racing body</source>
        <translation>暴走する一つの塊</translation>
    </message>
    <message>
        <source>Much of the world has merged, and the pushes within so large a body add up.</source>
        <translation>世界の大部分が合体し、大きな塊の中の押す力が積み重なっています。</translation>
    </message>
    <message>
        <source>Take the mutual attraction out of the table</source>
        <translation>表から相互の引力を取り除く</translation>
    </message>
    <message>
        <source>a colour written as #RRGGBB, or none</source>
        <translation>#RRGGBB 形式の色、または none</translation>
    </message>
    <message>
        <source>only a change of parameters can glide</source>
        <translation>移行できるのはパラメーターの変更だけです</translation>
    </message>
    <message>
        <source>%1: it already holds %2 from another atlas; choose another folder</source>
        <translation>%1: 別のアトラスの %2 がすでにあります。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>%1: it holds another atlas, which differs in &quot;%2&quot;; choose another folder</source>
        <translation>%1: 「%2」が異なる別のアトラスがあります。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>both axes are &quot;%1&quot;, but they must differ</source>
        <translation>両方の軸が「%1」ですが、異なる必要があります</translation>
    </message>
    <message>
        <source>Only %L1 of the tables last.</source>
        <translation>長続きする表は %L1 個だけです。</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no atlas; give a world of particles or creatures</source>
        <translation>モデル「%1」にはアトラスがありません。粒子か生物の世界を指定してください</translation>
    </message>
    <message>
        <source>the atlas holds tables of %L1 species</source>
        <translation>このアトラスの表は %L1 種です</translation>
    </message>
    <message>
        <source>The force is too weak for the friction.</source>
        <translation>摩擦に対して力が弱すぎます。</translation>
    </message>
    <message>
        <source>Raise the force scale to %L1</source>
        <translation>力の倍率を %L1 に上げる</translation>
    </message>
    <message>
        <source>dx, dy and dz are all 0, but must give the direction of the line of sight</source>
        <translation>dx、dy、dz がすべて 0 ですが、視線の方向を示す必要があります</translation>
    </message>
    <message>
        <source>the number of species or of dimensions cannot change during a run</source>
        <translation>種の数と次元の数は実行中に変更できません</translation>
    </message>
    <message>
        <source>0 means that the work is done, 2 that the input or the usage was wrong, and 1 any other failure.</source>
        <translation>0 は完了、2 は入力または使い方の誤り、1 はその他の失敗を表します。</translation>
    </message>
    <message>
        <source>The whole manual is in %1, and F1 shows it in the window.</source>
        <translation>マニュアル全体は %1 にあり、ウィンドウでは F1 で表示できます。</translation>
    </message>
    <message>
        <source>That program rounds each count down to a multiple of 64, so it shows %1 where Lifebench shows %2.</source>
        <translation>そのプログラムは各個数を 64 の倍数に切り下げるため、%1 を表示します。Lifebench では %2 です。</translation>
    </message>
    <message>
        <source>A hunar4321 model holds no world size, start or order of passes. Assumed: 1600 x 900 px with walls that repel within 10 px, a random start at rest, and the order that most of its models were made with.</source>
        <translation>hunar4321 のモデルには世界の大きさ、初期状態、パスの順序がありません。仮定: 10 px 以内で反発する壁のある 1600 x 900 px、静止したランダムな初期状態、多くのモデルで使われた順序。</translation>
    </message>
    <message>
        <source>A hunar4321 link holds only the seed of its rules. Assumed: that page&apos;s starting settings, with four species of 500, and a world of 1600 x 900 px with walls that repel within 40 px and a random start at rest.</source>
        <translation>hunar4321 のリンクにはルールのシードしかありません。仮定: そのページの初期設定 (500 個ずつの 4 種)、40 px 以内で反発する壁のある 1600 x 900 px の世界、静止したランダムな初期状態。</translation>
    </message>
    <message>
        <source>It holds no radii, so %1 and %2 px were assumed for every pair.</source>
        <translation>半径がないため、すべての組で %1 px と %2 px を仮定しました。</translation>
    </message>
    <message>
        <source>Use the GPU Engine</source>
        <translation>GPU エンジンを使う</translation>
    </message>
    <message>
        <source>Use the CPU Engine</source>
        <translation>CPU エンジンを使う</translation>
    </message>
    <message>
        <source>That site ignores a preset&apos;s settings, so set its sliders yourself: %1 particles, a friction factor of %2, and a force factor of %3 on its CPU engine or %4 on its GPU engine.</source>
        <translation>そのサイトはプリセットの設定を無視するため、スライダーを自分で合わせてください: 粒子 %1 個、friction factor は %2、force factor は CPU エンジンで %3、GPU エンジンで %4。</translation>
    </message>
    <message>
        <source>The radius or the force is extreme, and was cut to what Lifebench can open again.</source>
        <translation>半径または力が極端なため、Lifebench で再び開ける範囲に抑えました。</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is missing; the header must name %2, but the columns found are: %3</source>
        <translation>列「%1」がありません。見出しには %2 が必要ですが、見つかった列は次のとおりです: %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>These lines start with # and were left out as comments: %1.</source>
        <translation>次の行は # で始まるため、コメントとして除外しました: %1。</translation>
    </message>
    <message>
        <source>These lines start with # and were read as data: %1. A space after the # makes a comment.</source>
        <translation>次の行は # で始まりますが、データとして読みました: %1。# の後に空白を入れるとコメントになります。</translation>
    </message>
    <message>
        <source>the step of a range must not be 0, nor lead away from its end</source>
        <translation>範囲の刻みは 0 にも、終点から遠ざかる向きにもできません</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made: %2</source>
        <translation>%1: フォルダーを作成できません: %2</translation>
    </message>
    <message>
        <source>The level of the tests; 0.05 by default</source>
        <translation>検定の有意水準。既定は 0.05</translation>
    </message>
    <message>
        <source>Judges runs at their ends, although the arms spend unequal evaluations</source>
        <translation>実験群の評価回数が違っても、実行の終了時点で判定します</translation>
    </message>
    <message>
        <source>--alpha is &quot;%1&quot;, but must be a number between 0 and 1</source>
        <translation>--alpha が「%1」ですが、0 と 1 の間の数でなければなりません</translation>
    </message>
    <message>
        <source>%1 has lost runs: it holds %2, but runs.csv lists %3. The tables stay as they are until those have been made again.</source>
        <translation>%1 から実行が失われています。残っているのは %2 件ですが、runs.csv には %3 件あります。それらを再実行するまで、表はそのまま残します。</translation>
    </message>
    <message>
        <source>%1: it holds a different experiment (&quot;%2&quot; differs); choose another folder, or give this one in place of the preset to go on with what it holds</source>
        <translation>%1: 別の実験が入っています（「%2」が異なります）。別のフォルダーを選ぶか、プリセットの代わりにこのフォルダーを指定して、中の実験を続けてください</translation>
    </message>
    <message>
        <source>--set %1 has no effect, since every arm has its own value for it.</source>
        <translation>各実験群が独自の値を持つため、--set %1 は効果がありません。</translation>
    </message>
    <message>
        <source>give the budget with one of --steps and --evaluations</source>
        <translation>予算は --steps と --evaluations のどちらか一方で指定してください</translation>
    </message>
    <message>
        <source>%1 is damaged, and only its intact lines are used. Lines that cannot be read: %2.</source>
        <translation>%1 は破損しているため、無傷の行だけを使います。読み取れない行: %2。</translation>
    </message>
    <message>
        <source>%1: it belongs to the results in %2; choose another name</source>
        <translation>%1: %2 にある結果の一部です。別の名前を選んでください</translation>
    </message>
    <message>
        <source>%1 and %2 name the same file, and an input would be lost; choose another name</source>
        <translation>%1 と %2 は同じファイルを指しており、入力が失われます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>%1 and %2 name the same file</source>
        <translation>%1 と %2 は同じファイルを指しています</translation>
    </message>
    <message>
        <source>the labels %1 differ only in letter case; add --match-case to keep them apart, or --ignore-case to join them</source>
        <translation>ラベル %1 は大文字と小文字だけが違います。区別するには --match-case を、まとめるには --ignore-case を付けてください</translation>
    </message>
    <message>
        <source>These labels were taken as one: %1.</source>
        <translation>次のラベルを 1 つとして扱いました: %1。</translation>
    </message>
    <message>
        <source>The rows have names, so they were taken as pairs, which --unpaired prevents.</source>
        <translation>行に名前があるため、ペアとして扱いました。--unpaired で防げます。</translation>
    </message>
    <message>
        <source>The columns are tested unpaired. If the cells of a row belong together, add --paired.</source>
        <translation>各列を対応なしで検定します。同じ行のセルが対応しているなら、--paired を付けてください。</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has the time %2 twice in a row; name the column that tells its runs apart, with --pair or --run</source>
        <translation>グループ「%1」に時間 %2 が 2 回続いています。実行を区別する列を --pair か --run で指定してください</translation>
    </message>
    <message>
        <source>Empty cells that count as runs which never solved: %1.</source>
        <translation>解けなかった実行として数えた空のセル: %1 個。</translation>
    </message>
    <message>
        <source>no row has the values that --where asks for</source>
        <translation>--where で指定した値を持つ行がありません</translation>
    </message>
    <message>
        <source>Rows left out for having no value: %1.</source>
        <translation>値がないため除外した行: %1。</translation>
    </message>
    <message>
        <source>If an empty cell is a run that never got there, add --empty-is-worst.</source>
        <translation>空のセルが到達しなかった実行を表すなら、--empty-is-worst を付けてください。</translation>
    </message>
    <message>
        <source>a run has a value or a time that is not a number</source>
        <translation>値または時間が数でない実行があります</translation>
    </message>
    <message>
        <source>it is not a table that Lifebench has stored</source>
        <translation>Lifebench が保存した表ではありません</translation>
    </message>
    <message>
        <source>The last row, &quot;%1&quot;, sums up the others, and was left out.</source>
        <translation>最後の行「%1」は他の行の集計なので、除きました。</translation>
    </message>
    <message>
        <source>The last row, &quot;%1&quot;, was taken as a group. If it sums up the others, delete it.</source>
        <translation>最後の行「%1」を 1 つのグループとして扱いました。ほかの行の集計なら削除してください。</translation>
    </message>
    <message>
        <source>Arms that share a letter cannot be told apart.</source>
        <translation>同じ文字を持つ実験群は区別できません。</translation>
    </message>
    <message>
        <source>Only a clear lead is in bold.</source>
        <translation>明確な首位だけを太字で示します。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功数</translation>
    </message>
    <message>
        <source>Caution: %1</source>
        <translation>注意: %1</translation>
    </message>
    <message>
        <source>Mean ranks, with Nemenyi&apos;s critical difference (CD); rank 1 is the best.</source>
        <translation>平均順位と Nemenyi の臨界差（CD）です。順位 1 が最良です。</translation>
    </message>
    <message>
        <source>Friedman&apos;s %1, CD = %2.</source>
        <translation>Friedman 検定 %1、CD = %2。</translation>
    </message>
    <message>
        <source>Kruskal and Wallis&apos;s %1, CD = %2.</source>
        <translation>Kruskal-Wallis 検定 %1、CD = %2。</translation>
    </message>
    <message>
        <source>Paired runs get Wilcoxon&apos;s signed-rank test.</source>
        <translation>対応のある実行には Wilcoxon の符号付き順位検定を使います。</translation>
    </message>
    <message>
        <source>Unpaired runs get the Mann-Whitney test.</source>
        <translation>対応のない実行には Mann-Whitney 検定を使います。</translation>
    </message>
    <message>
        <source>p is two-sided, with Holm&apos;s correction over all rows; clear differences are in bold. A12 is the chance that a run of a is above a run of b.</source>
        <translation>p は両側で、すべての行にわたって Holm 補正をしています。明確な差は太字で示します。A12 は、a の実行の値が b の実行の値を上回る確率です。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>The atlas in %1 was made by engine revision %2, and this is revision %3. It can be looked at, but cannot go on.</source>
        <translation>%1 のアトラスはエンジンのリビジョン %2 で作られましたが、これはリビジョン %3 です。表示はできますが、続行はできません。</translation>
    </message>
    <message>
        <source>%1: it holds part of an earlier screening, which differs in &quot;%2&quot;; choose another folder</source>
        <translation>%1: 以前のスクリーニングの一部が入っていて、「%2」が異なります。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>%1; the scores are kept, and the same command writes the files</source>
        <translation>%1。スコアは保持されており、同じコマンドでファイルを書き出せます</translation>
    </message>
    <message>
        <source>%1: it holds an experiment, whose tests.csv would be replaced; choose another folder</source>
        <translation>%1: 実験が入っており、その tests.csv が置き換えられてしまいます。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>The settings or events of this run were changed outside Lifebench. Its state and history were not made with them, so a replay may differ.</source>
        <translation>この実行の設定またはイベントは Lifebench の外で変更されています。状態と履歴はそれらで作られたものではないため、リプレイは異なる場合があります。</translation>
    </message>
    <message>
        <source>Only the rules were taken from this other program&apos;s file, so the default world and physics were assumed.</source>
        <translation>この他のプログラムのファイルからはルールだけを読み込んだため、既定の世界と物理設定を使います。</translation>
    </message>
    <message>
        <source>The format holds no depth, so this 3D world was flattened, and will move differently.</source>
        <translation>この形式には奥行きがないため、この 3D の世界は平面になり、動きが変わります。</translation>
    </message>
    <message>
        <source>This Sandbox Science preset has the forces of that site&apos;s CPU engine, which starts in a box 420 px deep.</source>
        <translation>この Sandbox Science のプリセットには同サイトの CPU エンジンの力を使っています。このエンジンは奥行き 420 px の箱で始まります。</translation>
    </message>
    <message>
        <source>This Sandbox Science preset has the forces of that site&apos;s usual engine, on the GPU in 2D, which starts with 64,000 particles and no walls.</source>
        <translation>この Sandbox Science のプリセットには同サイトの通常のエンジン (2D の GPU エンジン) の力を使っています。このエンジンは 64,000 個の粒子、壁なしで始まります。</translation>
    </message>
    <message>
        <source>For the settings that it lacks, these were assumed: %1.</source>
        <translation>含まれていない設定は次のように仮定します: %1。</translation>
    </message>
    <message>
        <source>It holds no world or start. Assumed: a flat world of 1600 x 900 px with bouncing walls, and a random start at rest.</source>
        <translation>世界と初期状態がありません。仮定: 跳ね返る壁のある 1600 x 900 px の平面の世界、静止したランダムな初期状態。</translation>
    </message>
    <message>
        <source>Its force slider ends at 2, so type in a larger value.</source>
        <translation>同サイトの力のスライダーは 2 までなので、それより大きい値は直接入力してください。</translation>
    </message>
    <message>
        <source>the replay ended on the hash %1, but the saved state has %2</source>
        <translation>リプレイはハッシュ %1 で終わりましたが、保存された状態は %2 です</translation>
    </message>
    <message>
        <source>%1 cannot change in a saved run; to start afresh, first make a preset of it with &quot;convert&quot;</source>
        <translation>保存した実行では %1 を変更できません。最初から始めるには、先に「convert」でプリセットにしてください</translation>
    </message>
    <message>
        <source>interrupted at step %1; no file was written or changed</source>
        <translation>ステップ %1 で中断しました。ファイルの書き込みや変更はしていません</translation>
    </message>
    <message>
        <source>interrupted at step %1; the run so far is saved in %2, and --steps %3 on that will finish it</source>
        <translation>ステップ %1 で中断しました。ここまでの実行は %2 に保存されており、それに --steps %3 を指定すると完了します</translation>
    </message>
    <message>
        <source>the rows are labelled %1, but the columns %2</source>
        <translation>行のラベルは %1 ですが、列のラベルは %2 です</translation>
    </message>
    <message>
        <source>it holds several tables that may be the rules (%1); keep only the one that is</source>
        <translation>ルールかもしれない表が複数あります (%1)。ルールの表だけを残してください</translation>
    </message>
    <message>
        <source>its rows must be lists of numbers, all of one length</source>
        <translation>各行は同じ長さの数値のリストでなければなりません</translation>
    </message>
    <message>
        <source>row %1, column %2 is not a number</source>
        <translation>%1 行 %2 列は数値ではありません</translation>
    </message>
    <message>
        <source>line %1 and the first column may be labels or rules; if they are rules, write 0 in the corner, and otherwise give the rows and the columns the same words as labels</source>
        <translation>%1 行目と最初の列はラベルともルールとも読めます。ルールなら角に 0 を書き、そうでなければ行と列に同じ語のラベルを付けてください</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings.</source>
        <translation>ほかの設定のもとでは %1 は効果がありません。</translation>
    </message>
    <message>
        <source>--sandbox-engine must be cpu or gpu, and goes with a world from Sandbox Science</source>
        <translation>--sandbox-engine は cpu か gpu で、Sandbox Science の世界にだけ使えます</translation>
    </message>
    <message>
        <source>If it was made with the other engine, add --sandbox-engine %1.</source>
        <translation>もう一方のエンジンで作られたものなら、--sandbox-engine %1 を付けてください。</translation>
    </message>
    <message>
        <source>%1 restarts the world, so the particles in the file are not used.</source>
        <translation>%1 は世界を最初からやり直すため、ファイル内の粒子は使いません。</translation>
    </message>
    <message>
        <source>it starts from the given genomes, so its %1 must be %2</source>
        <translation>与えられたゲノムから始めるので、%1 は %2 でなければなりません</translation>
    </message>
    <message>
        <source>Too few repeats: %1 can never reach p &lt; %3 in this design. It needs at least %2.</source>
        <translation>反復回数が足りません。この計画では、%1 回では決して p &lt; %3 になりません。少なくとも %2 回必要です。</translation>
    </message>
    <message>
        <source>the search was made by engine revision %1, whose scores cannot be mixed with those of revision %2</source>
        <translation>この探索はエンジンのリビジョン %1 で行われたもので、そのスコアをリビジョン %2 のものと混ぜることはできません</translation>
    </message>
    <message>
        <source>Provisional: %1 of %2 runs have finished.</source>
        <translation>暫定: %2 回の実行のうち %1 回が完了しています。</translation>
    </message>
    <message>
        <source>Too few runs: no test within a panel can reach p &lt; %1.</source>
        <translation>実行が少なすぎるため、パネル内のどの検定も p &lt; %1 になりません。</translation>
    </message>
    <message>
        <source>This is look %1 at a study that was extended, so a difference needs p &lt; %2.</source>
        <translation>拡張した研究の %1 回目の判定なので、差には p &lt; %2 が必要です。</translation>
    </message>
    <message>
        <source>The arms are judged at the ends of their runs, although they spent unequal evaluations.</source>
        <translation>実験群の評価回数は異なりますが、実行の終了時点で判定しています。</translation>
    </message>
    <message>
        <source>The arms spend unequal evaluations in a step, so they are judged at the %1 that all runs reached.</source>
        <translation>1 ステップの評価回数が実験群で異なるため、すべての実行が達した %1 回の時点で判定しています。</translation>
    </message>
    <message>
        <source>The curves differ in length, so they are judged at the time that all arms reached, %1.</source>
        <translation>曲線の長さが異なるため、すべての実験群が達した時点 %1 で判定しています。</translation>
    </message>
    <message>
        <source>Arms that differ in what is scored are panels, and are not ranked against each other on “%1”.</source>
        <translation>採点の対象が異なる実験群は別のパネルとし、「%1」では互いに順位を付けません。</translation>
    </message>
    <message>
        <source>The overall order does not hold everywhere: some arms clearly change places.</source>
        <translation>全体の順位はどこでも成り立つわけではなく、明確に入れ替わる実験群があります。</translation>
    </message>
    <message>
        <source>%1 had a generation with no fitness above 0, in which proportional selection chose parents blindly.</source>
        <translation>%1 には適応度が 0 を超える個体のいない世代があり、比例選択は親を無作為に選びました。</translation>
    </message>
    <message>
        <source>%1 is a weak control: without whole_ranges, it draws from less than mutation can reach.</source>
        <translation>%1 は弱い対照です。whole_ranges がないと、突然変異で届くより狭い範囲から抽出します。</translation>
    </message>
    <message>
        <source>The arms from %1 are tested unpaired, and nothing shows that they had the same task and budget.</source>
        <translation>%1 の実験群は対応なしで検定しており、課題と予算が同じかどうかは確認できません。</translation>
    </message>
    <message>
        <source>The arms from %1 are left out, since they do not have this metric.</source>
        <translation>%1 の実験群にはこの指標がないため、除いています。</translation>
    </message>
    <message>
        <source>Cells left out for having no value: %1. If those runs failed, their arms look better than they are.</source>
        <translation>値がないため除いたセル: %1 個。それらが失敗した実行なら、その実験群は実際より良く見えます。</translation>
    </message>
    <message>
        <source>The methods were not tuned, and other settings could change their order.</source>
        <translation>各手法は調整していないため、設定しだいで順位が変わることがあります。</translation>
    </message>
    <message>
        <source>A better result goes with more pressure (rank correlation %1).</source>
        <translation>選択圧が高いほど結果が良い傾向があります（順位相関 %1）。</translation>
    </message>
    <message>
        <source>A better result goes with less pressure (rank correlation %1).</source>
        <translation>選択圧が低いほど結果が良い傾向があります（順位相関 %1）。</translation>
    </message>
    <message>
        <source>Out of line: %1.</source>
        <translation>例外: %1。</translation>
    </message>
    <message>
        <source>The order does not survive the audit: a winner falls behind an arm that it beat.</source>
        <translation>順位は監査後には成り立ちません。勝っていた実験群が相手を下回ります。</translation>
    </message>
    <message>
        <source>After the audit, some differences are no longer clear.</source>
        <translation>監査後には、一部の差が明確でなくなります。</translation>
    </message>
    <message>
        <source>these runs have no known optimum, so the time to a target needs a --target</source>
        <translation>これらの実行には既知の最適値がないため、到達時間を求めるには --target が必要です</translation>
    </message>
    <message>
        <source>a target needs curves, and this table has only final values</source>
        <translation>目標には曲線が必要ですが、この表には最終値しかありません</translation>
    </message>
    <message>
        <source>No optimum is known here, so the time needs a target.</source>
        <translation>ここでは最適値が不明なため、時間を求めるには目標が必要です。</translation>
    </message>
    <message>
        <source>No run has a value.</source>
        <translation>値のある実行がありません。</translation>
    </message>
    <message>
        <source>The median is %1, with nothing to compare it to.</source>
        <translation>中央値は %1 で、比較する相手はありません。</translation>
    </message>
    <message>
        <source>There is no clear difference, %1.</source>
        <translation>明確な差はありません（%1）。</translation>
    </message>
    <message>
        <source>There are too few results to decide, %1.</source>
        <translation>結果が少なすぎて判定できません（%1）。</translation>
    </message>
    <message>
        <source>with mean ranks from %1 to %2</source>
        <translation>平均順位は %1 から %2</translation>
    </message>
    <message>
        <source>and most runs of each arm never got there</source>
        <translation>どの実験群も大半の実行が未到達</translation>
    </message>
    <message>
        <source>with every median at %1</source>
        <translation>中央値はすべて %1</translation>
    </message>
    <message>
        <source>with medians from %1 to %2</source>
        <translation>中央値は %1 から %2</translation>
    </message>
    <message>
        <source>with a mean rank of %1 against %2 for %3</source>
        <translation>平均順位 %1、%3 は %2</translation>
    </message>
    <message>
        <source>at %1 against %2 for %3</source>
        <translation>%1、%3 は %2</translation>
    </message>
    <message>
        <source>with %1 successes in %2 runs against %3 in %4 for %5</source>
        <translation>%2 回中 %1 回成功、%5 は %4 回中 %3 回</translation>
    </message>
    <message>
        <source>ahead of %1 in %2 of %3 paired runs</source>
        <translation>%3 組の実行のうち %2 組で %1 より優位</translation>
    </message>
    <message>
        <source>ahead of %1 in %2 % of all pairings of their runs</source>
        <translation>%1 との実行の全組み合わせの %2 % で優位</translation>
    </message>
    <message>
        <source>%1 arms</source>
        <translation>%1 個の実験群</translation>
    </message>
    <message>
        <source>%1 is fastest, %2.</source>
        <translation>%1 が最速です（%2）。</translation>
    </message>
    <message>
        <source>%1 wins, %2.</source>
        <translation>%1 が最良です（%2）。</translation>
    </message>
    <message>
        <source>%1 share the lead, %2 %3.</source>
        <translation>%1 が首位に並びます（%2: %3）。</translation>
    </message>
    <message>
        <source>No arm leads all others, but %1 beats one, %2.</source>
        <translation>すべてに勝る実験群はありませんが、%1 は 1 つを上回ります（%2）。</translation>
    </message>
    <message>
        <source>No arm beats the control, %1, which stands %2.</source>
        <translation>対照群 %1 を上回る実験群はありません（%2）。</translation>
    </message>
    <message>
        <source>%1 beats the control, %2.</source>
        <translation>%1 が対照群を上回ります（%2）。</translation>
    </message>
    <message>
        <source>%1 beat the control, %2 %3.</source>
        <translation>%1 が対照群を上回ります（%2: %3）。</translation>
    </message>
    <message>
        <source>On these panels, over %1 repeats: %2</source>
        <translation>これらのパネルでの %1 回の反復全体: %2</translation>
    </message>
    <message>
        <source>Over %1 tasks, by their means: %2</source>
        <translation>%1 個の課題全体（平均値による）: %2</translation>
    </message>
    <message>
        <source>Over %1 tasks, by their medians: %2</source>
        <translation>%1 個の課題全体（中央値による）: %2</translation>
    </message>
    <message>
        <source>%1, at equal evaluations.</source>
        <translation>%1（同じ評価回数で比較）。</translation>
    </message>
    <message>
        <source>%1, from an outside table.</source>
        <translation>%1（外部の表から）。</translation>
    </message>
    <message>
        <source>the table has panels, but the experiment has none</source>
        <translation>表にはパネルがありますが、実験にはありません</translation>
    </message>
    <message>
        <source>the table has the panel &quot;%1&quot;, but those of the experiment are: %2</source>
        <translation>表にはパネル「%1」がありますが、実験のパネルは次のとおりです: %2</translation>
    </message>
    <message>
        <source>%1 (outside)</source>
        <translation>%1（外部）</translation>
    </message>
    <message>
        <source>the table has %1 groups in %2 panels, which cannot be shown</source>
        <translation>表には %2 個のパネルに %1 個のグループがあり、表示できません</translation>
    </message>
    <message>
        <source>The tables have all %L1 arms.</source>
        <translation>%L1 個の実験群はすべて表にあります。</translation>
    </message>
    <message>
        <source>proportional selection needs a fitness above 0, and %1 has none, so it would not select at all; choose roulette, which goes by the fitness above the worst</source>
        <translation>proportional 選択には 0 より大きい適応度が必要ですが、%1 にはないため、選択がまったく働きません。最下位との差を使う roulette を選んでください</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has the pair &quot;%2&quot; twice; if those are repeats of one task, add --summary median</source>
        <translation>グループ「%1」にペア「%2」が 2 回あります。同じ課題の反復なら、--summary median を付けてください</translation>
    </message>
    <message>
        <source>%1: another run is using it (process %2 on &quot;%3&quot;); choose another folder, or if that run has died, wait a minute or delete %4</source>
        <translation>%1: 別の実行が使用中です (「%3」のプロセス %2)。別のフォルダーを選ぶか、その実行が停止している場合は 1 分待つか %4 を削除してください</translation>
    </message>
    <message>
        <source>one comparison follows another; for a &lt; b &lt; c, write a &lt; b &amp;&amp; b &lt; c</source>
        <translation>比較が続いています。a &lt; b &lt; c は a &lt; b &amp;&amp; b &lt; c と書いてください</translation>
    </message>
    <message>
        <source>Only the settings of the saved run are used. To start from its bodies, give the genome file that --state-out writes.</source>
        <translation>保存された実行からは設定だけを使います。その体から始めるには、--state-out が書き出すゲノムファイルを指定してください。</translation>
    </message>
    <message>
        <source>Arms were tested only against the control, so others may share a letter although they differ.</source>
        <translation>各実験群は対照とだけ検定されたため、それ以外は差があっても同じ文字になることがあります。</translation>
    </message>
    <message>
        <source>None of the tables lasts.</source>
        <translation>長続きする表はありません。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>段階 %1</translation>
    </message>
    <message>
        <source>%1 needs a genome that is a list of real numbers, and this one is not; choose genetic or hill_climber</source>
        <translation>%1 には実数のリストであるゲノムが必要ですが、これは違います。genetic か hill_climber を選んでください</translation>
    </message>
    <message>
        <source>%1 needs two or three objectives, and this world has one goal; set objectives, or choose another algorithm</source>
        <translation>%1 には二つか三つの目的が必要ですが、この世界の目標は一つです。objectives を設定するか、別のアルゴリズムを選んでください</translation>
    </message>
    <message>
        <source>cma_es learns how each pair of genes goes together, which it can for up to %1 genes; lower length, or choose differential_evolution</source>
        <translation>cma_es は遺伝子のすべての組の関係を学ぶため、扱えるのは %1 個までです。length を下げるか、differential_evolution を選んでください</translation>
    </message>
    <message>
        <source>differential_evolution makes each child from four individuals, so population must be at least 4</source>
        <translation>differential_evolution は四個体から子を作るため、population は 4 以上が必要です</translation>
    </message>
    <message>
        <source>%1 needs a genome that is a list of numbers, and this one is not</source>
        <translation>%1 には数値の列であるゲノムが必要ですが、このゲノムはそうではありません</translation>
    </message>
    <message>
        <source>own_ranges must have a range such as &quot;step 0.01 1 log&quot; for each of own_settings</source>
        <translation>own_ranges には、own_settings のそれぞれについて「step 0.01 1 log」のような範囲が必要です</translation>
    </message>
    <message>
        <source>the champion cannot be scored there, since the genes differ in kind, count or range</source>
        <translation>遺伝子の種類、数、範囲のいずれかが異なるため、そこではチャンピオンを採点できません</translation>
    </message>
    <message>
        <source>the champion cannot be scored there, since the count of objectives differs</source>
        <translation>目的の数が異なるため、そこではチャンピオンを採点できません</translation>
    </message>
    <message>
        <source>%1 is Python code, and a file holds only its name; it runs only where it is given to the Python module</source>
        <translation>%1 は Python のコードで、ファイルにはその名前しかありません。Python モジュールに渡したときにだけ実行されます</translation>
    </message>
    <message>
        <source>objectives must be two or three formulas; a single goal is given as fitness</source>
        <translation>objectives は二つか三つの数式にしてください。目標が一つなら fitness で指定します</translation>
    </message>
    <message>
        <source>reference must be a list of %1 numbers, one for each objective: the worst values that still count towards the hypervolume</source>
        <translation>reference は目的ごとに一つ、計 %1 個の数のリストにしてください。ハイパーボリュームに数える最悪値です</translation>
    </message>
    <message>
        <source>a shard sees only some of the runs, so it cannot stop when the winners are clear</source>
        <translation>シャードには一部の実行しか見えないため、勝者がはっきりした時点で止めることはできません</translation>
    </message>
    <message>
        <source>a duel needs two populations of ecosystems</source>
        <translation>対決には生態系の集団が 2 つ必要です</translation>
    </message>
    <message>
        <source>only creatures can be scored alone; set organisms against each other with duel</source>
        <translation>単独で採点できるのは生物だけです。生態系の個体は duel で対決させてください</translation>
    </message>
    <message>
        <source>The medians are of the reported seeds, which tuning never saw.</source>
        <translation>中央値は報告用のシードのもので、調整には使われていません。</translation>
    </message>
    <message>
        <source>Untuned</source>
        <translation>調整なし</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>調整あり</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>&quot;restart&quot; must be true or false</source>
        <translation>&quot;restart&quot; は true か false でなければなりません</translation>
    </message>
    <message>
        <source>it must have from 1 to %1 steps</source>
        <translation>段階は 1 から %1 個でなければなりません</translation>
    </message>
    <message>
        <source>%1 individuals do not fit into a population of %2</source>
        <translation>%1 個体は大きさ %2 の集団に入りません</translation>
    </message>
    <message>
        <source>nobody is scored in this world, so it has no best individual</source>
        <translation>この世界では個体を採点しないので、最良の個体はありません</translation>
    </message>
    <message>
        <source>with several objectives no individual is the best; the whole population holds the front</source>
        <translation>目的が複数あるとき、最良の個体は決まりません。フロントは集団全体に含まれています</translation>
    </message>
    <message>
        <source>in this world a score counts only within its own generation, so there is no best so far</source>
        <translation>この世界のスコアはその世代の中でしか意味を持たないため、これまでの最良はありません</translation>
    </message>
    <message>
        <source>every individual so far was unfit, so there is no best one</source>
        <translation>これまでの個体はすべて不適格だったため、最良の個体はありません</translation>
    </message>
    <message>
        <source>interrupted at step %1; the run so far is saved in %2</source>
        <translation>ステップ %1 で中断しました。ここまでの実行は %2 に保存しました</translation>
    </message>
    <message>
        <source>there are %1 cities, but the limit is %2</source>
        <translation>都市が %1 個ありますが、上限は %2 です</translation>
    </message>
    <message>
        <source>it holds no cities</source>
        <translation>都市が含まれていません</translation>
    </message>
    <message>
        <source>it does not say how distances are measured; add the line EDGE_WEIGHT_TYPE: EUC_2D</source>
        <translation>距離の測り方が書かれていません。EDGE_WEIGHT_TYPE: EUC_2D という行を加えてください</translation>
    </message>
    <message>
        <source>its DIMENSION is %1, but it lists %2 cities</source>
        <translation>DIMENSION は %1 ですが、都市は %2 個あります</translation>
    </message>
    <message>
        <source>%1 is %2, but Lifebench computes only %3</source>
        <translation>%1 は %2 ですが、Lifebench が計算するのは %3 だけです</translation>
    </message>
    <message>
        <source>it has a FIXED_EDGES_SECTION, but Lifebench cannot hold legs fixed</source>
        <translation>FIXED_EDGES_SECTION がありますが、Lifebench は区間を固定できません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a city&apos;s number, x and y</source>
        <translation>「%1」は都市の番号、x、y ではありません</translation>
    </message>
    <message>
        <source>city %1 comes twice</source>
        <translation>都市 %1 が二度出てきます</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>line %1 is not clearly an x and a y; name those columns in a header</source>
        <translation>%1 行目は x と y だと確定できません。見出しでその列に名前を付けてください</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no cities</source>
        <translation>モデル「%1」に都市はありません</translation>
    </message>
    <message>
        <source>%1 wins, so the population has adapted. Without mutation, life died out.</source>
        <translation>%1 の勝ちなので、集団は適応しました。突然変異なしでは、生命は絶滅しました。</translation>
    </message>
    <message>
        <source>%1 wins, though selection may only have sorted the founders.</source>
        <translation>%1 の勝ちです。ただし、選択が始祖をふるい分けただけかもしれません。</translation>
    </message>
    <message>
        <source>%1 wins, so the population has adapted. It gained clearly more than the same run without mutation.</source>
        <translation>%1 の勝ちなので、集団は適応しました。突然変異のない同じ実行より、明らかに大きく向上しています。</translation>
    </message>
    <message>
        <source>%1 wins, but not clearly by more than in the same run without mutation, where selection only sorts the founders.</source>
        <translation>%1 の勝ちですが、選択が始祖をふるい分けるだけの、突然変異のない同じ実行より明らかに大差とはいえません。</translation>
    </message>
    <message>
        <source>These repeats do not show that either population beats the other.</source>
        <translation>これらの反復からは、どちらかの集団が勝るとはいえません。</translation>
    </message>
    <message>
        <source>These repeats do not show that the population has adapted: neither side clearly wins.</source>
        <translation>これらの反復からは、集団が適応したとはいえません。どちらも明らかには勝っていません。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 の勝ちです。</translation>
    </message>
    <message>
        <source>%1 wins. Organisms were brought or taken by hand in between, so this says nothing of adaptation.</source>
        <translation>%1 の勝ちです。その間に個体が手で加えられたか除かれたため、適応については何もいえません。</translation>
    </message>
    <message>
        <source>%1 wins, so the later population is the weaker.</source>
        <translation>%1 の勝ちなので、後の集団のほうが弱いことになります。</translation>
    </message>
    <message>
        <source>Both populations died out in every repeat.</source>
        <translation>どの反復でも両方の集団が絶滅しました。</translation>
    </message>
    <message>
        <source>%1 The two come from different worlds, and the duel was held in that of %2.</source>
        <translation>%1 両者は別の世界の出身で、対決は %2 の世界で行われました。</translation>
    </message>
    <message>
        <source>the first world has no organisms at step %1</source>
        <translation>最初の世界にはステップ %1 で個体がいません</translation>
    </message>
    <message>
        <source>the second world has no organisms at step %1</source>
        <translation>2 番目の世界にはステップ %1 で個体がいません</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>a repeat can have its own instance of a problem or terrain_seed of creatures, but not its own &quot;%1&quot;</source>
        <translation>反復ごとに変えられるのは問題の instance か生物の terrain_seed で、「%1」は変えられません</translation>
    </message>
    <message>
        <source>%1 is scaled within each run, so neither tuning nor stopping can go by it</source>
        <translation>%1 は実行ごとに尺度が変わるため、調整にも停止にも使えません</translation>
    </message>
    <message>
        <source>there is nothing to compare, so it cannot stop when the winners are clear</source>
        <translation>比べるものがないため、勝者がはっきりした時点で止めることはできません</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings, so the repeats would share one landscape</source>
        <translation>ほかの設定のもとでは %1 に効果がないため、すべての反復が同じ地形になります</translation>
    </message>
    <message>
        <source>%1 differs between the arms, so the repeats cannot each have their own</source>
        <translation>%1 は実験群によって異なるため、反復ごとには変えられません</translation>
    </message>
    <message>
        <source>each tested parameter needs a value</source>
        <translation>テストする各パラメーターには値が必要です</translation>
    </message>
    <message>
        <source>%1 is a setting of the method, so it cannot change what a champion scores</source>
        <translation>%1 は手法の設定なので、チャンピオンのスコアは変わりません</translation>
    </message>
    <message>
        <source>%1 is tested twice</source>
        <translation>%1 が二度テストされています</translation>
    </message>
    <message>
        <source>each champion would have %1 tests, but at most %2 are allowed</source>
        <translation>各チャンピオンのテストが %1 件になりますが、上限は %2 件です</translation>
    </message>
    <message>
        <source>its test would measure %1, where the first arm is scored on %2</source>
        <translation>そのテストは %1 を測りますが、最初の実験群は %2 で採点されます</translation>
    </message>
    <message>
        <source>these runs keep no champion, so there is nothing to test</source>
        <translation>これらの実行にはチャンピオンがないため、テストするものがありません</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings, so it would test nothing</source>
        <translation>ほかの設定のもとでは %1 に効果がないため、何もテストできません</translation>
    </message>
    <message>
        <source>Some champions are tested on ground that they were bred on, so not all of it is unseen.</source>
        <translation>一部のチャンピオンは育った場所でテストされるため、すべてが未知の場所ではありません。</translation>
    </message>
    <message>
        <source>keys to tune are given, but no runs to tune them with</source>
        <translation>調整するキーは指定されていますが、調整に使う実行回数がありません</translation>
    </message>
    <message>
        <source>tuning needs a budget of evaluations, since in a budget of steps the largest population would win by spending more</source>
        <translation>調整には評価回数の予算が必要です。ステップ数の予算では、最大の集団が多く使うだけで勝ってしまいます</translation>
    </message>
    <message>
        <source>tuning would take more than %1 runs</source>
        <translation>調整に %1 回を超える実行が必要になります</translation>
    </message>
    <message>
        <source>no arm has a setting left to tune</source>
        <translation>調整できる設定が残っている実験群はありません</translation>
    </message>
    <message>
        <source>no arm has &quot;%1&quot; left to tune; those that can be tuned are: %2</source>
        <translation>「%1」を調整できる実験群はありません。調整できるのは次のとおりです: %2</translation>
    </message>
    <message>
        <source>an atlas keeps the fittest body in each cell, so it needs one goal; clear objectives, and give the goal as fitness</source>
        <translation>アトラスは各セルに最も適応した体を残すため、目標は一つでなければなりません。objectives を消して、目標を fitness で指定してください</translation>
    </message>
    <message>
        <source>This is look %1 at a study that grows in stages, so a difference needs p &lt; %2.</source>
        <translation>段階的に増える研究の %1 回目の判定なので、差には p &lt; %2 が必要です。</translation>
    </message>
    <message>
        <source>Runs left out for ending with no value of this metric: %1. The verdict speaks only of the rest.</source>
        <translation>この指標の値がないまま終わったため除外した実行: %1。判定は残りの実行だけについてのものです。</translation>
    </message>
    <message>
        <source>Champions are scored again only at the ends of the runs, which spent unequal evaluations, so there is no verdict. Give the budget in evaluations.</source>
        <translation>チャンピオンの再採点は実行の終わりにしか行われず、各実行の評価回数が等しくないため、判定はありません。予算を評価回数で指定してください。</translation>
    </message>
    <message>
        <source>The order holds in the tests.</source>
        <translation>この順位はテストでも変わりません。</translation>
    </message>
    <message>
        <source>In the tests on other ground, some differences are no longer clear.</source>
        <translation>別の場所でのテストでは、一部の差がはっきりしなくなります。</translation>
    </message>
    <message>
        <source>The order does not hold in the tests on other ground: a winner falls behind an arm that it beat.</source>
        <translation>別の場所でのテストでは順位が変わります。勝者が、一度は勝った実験群に抜かれています。</translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 repeats, when the winners were clear. That tends to overstate their lead.</source>
        <translation>勝者がはっきりしたため、%2 回のうち %1 回の反復で止めました。この場合、差は大きめに出がちです。</translation>
    </message>
    <message>
        <source>This rests on one landscape (%1), and another could change the order. Give each repeat its own.</source>
        <translation>これは一つの地形（%1）だけに基づいており、別の地形では順位が変わるかもしれません。反復ごとに別の地形を与えてください。</translation>
    </message>
    <message>
        <source>%1 had no setting to tune, and ran as given.</source>
        <translation>%1 には調整する設定がなく、そのまま実行しました。</translation>
    </message>
    <message>
        <source>%1 pursued only the first objective, but the hypervolume counts all.</source>
        <translation>%1 は第一の目的だけを追いましたが、ハイパーボリュームはすべての目的を数えます。</translation>
    </message>
    <message>
        <source>Each arm was first tuned with %1 other runs.</source>
        <translation>各実験群は、先に別の %1 回の実行で調整しました。</translation>
    </message>
    <message>
        <source>Each arm was first tuned for “%2” with %1 other runs.</source>
        <translation>各実験群は、先に別の %1 回の実行で「%2」について調整しました。</translation>
    </message>
    <message>
        <source>Each repeat had a landscape of its own.</source>
        <translation>反復ごとに別の地形を使いました。</translation>
    </message>
    <message>
        <source>Tuning changed nothing for %1.</source>
        <translation>%1 では、調整で何も変わりませんでした。</translation>
    </message>
    <message>
        <source>For %1, tuning chose %2.</source>
        <translation>%1 では、調整で %2 が選ばれました。</translation>
    </message>
    <message>
        <source>The median went from %1 to %2.</source>
        <translation>中央値は %1 から %2 になりました。</translation>
    </message>
    <message>
        <source>Life has died out.</source>
        <translation>生命は絶滅しました。</translation>
    </message>
    <message>
        <source>Births stopped in %1 of the steps, at the limit of %2 particles.</source>
        <translation>%1 回のステップで、粒子 %2 個の上限により誕生が止まりました。</translation>
    </message>
    <message>
        <source>Sow New Founders</source>
        <translation>新しい始祖をまく</translation>
    </message>
    <message>
        <source>%1 must be a list of %2</source>
        <translation>%1 は %2 個の要素のリストでなければなりません</translation>
    </message>
    <message>
        <source>an organism needs at least %1 particles</source>
        <translation>個体には少なくとも %1 個の粒子が必要です</translation>
    </message>
    <message>
        <source>it holds no organisms</source>
        <translation>個体が含まれていません</translation>
    </message>
    <message>
        <source>Added food</source>
        <translation>餌を追加しました</translation>
    </message>
    <message>
        <source>Cleared food</source>
        <translation>餌を取り除きました</translation>
    </message>
    <message>
        <source>Painted rich ground</source>
        <translation>肥沃な地面を塗りました</translation>
    </message>
    <message>
        <source>Painted usual ground</source>
        <translation>ふつうの地面を塗りました</translation>
    </message>
    <message>
        <source>Painted barren ground</source>
        <translation>不毛な地面を塗りました</translation>
    </message>
    <message>
        <source>Put the food back as it was</source>
        <translation>餌を元に戻しました</translation>
    </message>
    <message>
        <source>Put the ground back as it was</source>
        <translation>地面を元に戻しました</translation>
    </message>
    <message>
        <source>Released organisms</source>
        <translation>個体を放しました</translation>
    </message>
    <message>
        <source>Sowed new founders</source>
        <translation>新しい始祖をまきました</translation>
    </message>
    <message>
        <source>Took the newcomers and their descendants away</source>
        <translation>新しく来た個体とその子孫を取り除きました</translation>
    </message>
    <message>
        <source>the size and the ground of an ecosystem cannot change during a run</source>
        <translation>生態系の大きさと地面は、実行中には変更できません</translation>
    </message>
    <message>
        <source>these organisms would make %1 particles, but max_particles is %2</source>
        <translation>これらの個体で粒子は %1 個になりますが、max_particles は %2 です</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>かき混ぜる</translation>
    </message>
    <message>
        <source>Strangers</source>
        <translation>よそ者</translation>
    </message>
    <message>
        <source>settling</source>
        <translation>沈静化中</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>ノイズ主体</translation>
    </message>
    <message>
        <source>novelty selection measures distances between genes, and those of a permutation are only names</source>
        <translation>novelty 選択は遺伝子間の距離を測りますが、順列の遺伝子は名前にすぎません</translation>
    </message>
    <message>
        <source>length is %1, but %2 cities are given</source>
        <translation>length は %1 ですが、都市は %2 個指定されています</translation>
    </message>
    <message>
        <source>%1 is %2 again, but a permutation has each number from 0 to %3 once</source>
        <translation>%1 がまた %2 ですが、順列は 0 から %3 の各数を一度ずつ含みます</translation>
    </message>
    <message>
        <source>%1 needs a length of at least %2</source>
        <translation>%1 には %2 以上の length が必要です</translation>
    </message>
    <message>
        <source>each row of cities must hold an x and a y</source>
        <translation>cities の各行には x と y が必要です</translation>
    </message>
    <message>
        <source>a tour needs at least %1 cities</source>
        <translation>巡回路には少なくとも %1 個の都市が必要です</translation>
    </message>
    <message>
        <source>the list for %1 has a length of %2, but there are %3 genes</source>
        <translation>%1 のリストの長さは %2 ですが、遺伝子は %3 個です</translation>
    </message>
    <message>
        <source>there are not two whole numbers from %1 to %2</source>
        <translation>%1 から %2 の間に整数が二つありません</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>it must compare a metric with something, as in &quot;%1 &gt; 1&quot;</source>
        <translation>&quot;%1 &gt; 1&quot; のように、指標を何かと比べる必要があります</translation>
    </message>
    <message>
        <source>this world has no button that a lesson can press</source>
        <translation>この世界にはレッスンが押せるボタンがありません</translation>
    </message>
    <message>
        <source>a step needs a caption, of %1 characters at most</source>
        <translation>段階には %1 文字以内の説明文が必要です</translation>
    </message>
    <message>
        <source>a step shows %1 at most</source>
        <translation>1 つの段階で表示できるのは %1 個までです</translation>
    </message>
    <message>
        <source>%1 has no slider, list or tick</source>
        <translation>%1 にはスライダーもリストもチェックもありません</translation>
    </message>
    <message>
        <source>there is nobody to nudge</source>
        <translation>ずらせる個体がいません</translation>
    </message>
    <message>
        <source>One individual was nudged</source>
        <translation>1 個体をわずかにずらしました</translation>
    </message>
    <message>
        <source>the run has already made %1 evaluations, so it cannot end on %2</source>
        <translation>この実行はすでに %1 回評価しているため、%2 回で終えることはできません</translation>
    </message>
    <message>
        <source>nobody is scored in this world, so it has no score to reach or to stall at</source>
        <translation>この世界では個体を採点しないので、到達や停滞を判定するスコアがありません</translation>
    </message>
    <message>
        <source>%1 cannot change during a run, so such a twin must begin at step 0</source>
        <translation>%1 は実行中に変えられないので、その双子はステップ 0 から始める必要があります</translation>
    </message>
    <message>
        <source>a twin differs by &quot;nudge&quot; or by KEY=VALUE, and not by &quot;%1&quot;</source>
        <translation>双子の違いは &quot;nudge&quot; か KEY=VALUE で指定します。&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>%1 has its own goal, so objectives cannot be set; they go with the problem formula</source>
        <translation>%1 には独自の目標があるため objectives は設定できません。これは問題 formula で使います</translation>
    </message>
    <message>
        <source>Lifebench runs Particle Life, Floys, spring creatures, an ecosystem and test problems, and compares their settings over many runs. A run depends only on its preset, its seed and its logged edits.</source>
        <translation>Lifebench は Particle Life、Floys、ばね生物、生態系、テスト問題を実行し、多数の実行で設定を比較します。実行はプリセット、シード、記録された編集だけで決まります。</translation>
    </message>
    <message>
        <source>it has at least %1 rows, but the limit is %2</source>
        <translation>少なくとも %1 行ありますが、上限は %2 です</translation>
    </message>
    <message>
        <source>it has at least %1 rows of %2 values, but the limit is %3 values</source>
        <translation>%2 個の値を持つ行が少なくとも %1 行ありますが、値の上限は %3 個です</translation>
    </message>
    <message>
        <source>the experiment would have %1 runs (%2 arms x %3 repeats), but at most %4 are allowed</source>
        <translation>実験の実行数は %1（%2 実験群 × %3 反復）になりますが、上限は %4 です</translation>
    </message>
</context>
<context>
    <name>lifebench::DockLayout</name>
    <message>
        <source>Open or close this dock</source>
        <translation>このパネルを開閉します</translation>
    </message>
    <message>
        <source>Drag to move this dock, or double-click to float it.</source>
        <translation>ドラッグでパネルを移動し、ダブルクリックで切り離します。</translation>
    </message>
</context>
<context>
    <name>lifebench::Document</name>
    <message>
        <source>Change the seed</source>
        <translation>シードの変更</translation>
    </message>
</context>
<context>
    <name>lifebench::EntryList</name>
    <message>
        <source>%1: “%2”</source>
        <translation>%1:「%2」</translation>
    </message>
</context>
<context>
    <name>lifebench::EntryTable</name>
    <message>
        <source>Before and after</source>
        <translation>変更の前後</translation>
    </message>
    <message>
        <source>The world at the last sample before the change, and ten samples after it or at the next change.</source>
        <translation>変更直前のサンプル時点の世界と、その 10 サンプル後または次の変更時点の世界です。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
</context>
<context>
    <name>lifebench::EntryText</name>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>%1 %L2–%L3</source>
        <translation>%1 %L2–%L3</translation>
    </message>
    <message>
        <source>Started from seed %1</source>
        <translation>シード %1 で開始</translation>
    </message>
    <message>
        <source>Restarted. %1</source>
        <translation>最初からやり直しました。%1</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>目印</translation>
    </message>
    <message>
        <source>Left for another entry</source>
        <translation>別の項目へ移動</translation>
    </message>
    <message>
        <source>Returned here</source>
        <translation>ここへ戻りました</translation>
    </message>
    <message>
        <source>Changed, and changed back</source>
        <translation>変更して元に戻しました</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Glided over %L1 steps. %2</source>
        <translation>%L1 ステップかけて移行しました。%2</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>ほか</translation>
    </message>
</context>
<context>
    <name>lifebench::ExportChart</name>
    <message>
        <source>--size is &quot;%1&quot;, but must be like 160x100, each side from %2 to %3 mm</source>
        <translation>--size は「%1」ですが、160x100 の形式で、各辺 %2 から %3 mm でなければなりません</translation>
    </message>
    <message>
        <source>%1: it is a preset, which has no history to chart; make a saved run with lifebench-cli run --save</source>
        <translation>%1: プリセットには、グラフにする履歴がありません。lifebench-cli run --save で実行を保存してください</translation>
    </message>
    <message>
        <source>Writes the report of an experiment, with no display</source>
        <translation>実験のレポートをディスプレイなしで書き出します</translation>
    </message>
    <message>
        <source>The size in millimetres, such as 160x100</source>
        <translation>ミリメートル単位の大きさ（例: 160x100）</translation>
    </message>
    <message>
        <source>Replaces the title</source>
        <translation>タイトルを置き換えます</translation>
    </message>
    <message>
        <source>%1 applies to an experiment, and not to a saved run</source>
        <translation>%1 は実験に使うもので、保存した実行には使えません</translation>
    </message>
    <message>
        <source>an experiment is judged by one --metric at a time</source>
        <translation>実験の判定に使える --metric は一度に 1 つです</translation>
    </message>
    <message>
        <source>%1 does not apply to a report</source>
        <translation>%1 はレポートには使えません</translation>
    </message>
    <message>
        <source>Of a run: charts only this metric; may be repeated. Of an experiment: the metric that is compared</source>
        <translation>実行の場合: この指標だけをグラフにします（複数回指定可）。実験の場合: 比較する指標</translation>
    </message>
    <message>
        <source>--chart is &quot;%1&quot;, but an atlas has atlas, progress and poster</source>
        <translation>--chart が「%1」ですが、アトラスにあるのは atlas、progress、poster です</translation>
    </message>
    <message>
        <source>Draws the chart of a saved run, an experiment or an atlas into an .svg, .pdf, .png or .csv file, with no display</source>
        <translation>保存した実行、実験またはアトラスのグラフを、ディスプレイなしで .svg、.pdf、.png、.csv に描きます</translation>
    </message>
    <message>
        <source>%1 does not apply to a poster</source>
        <translation>%1 はポスターには使えません</translation>
    </message>
    <message>
        <source>%1 does not apply to an atlas</source>
        <translation>%1 はアトラスには使えません</translation>
    </message>
    <message>
        <source>Leaves out the caption under the chart</source>
        <translation>グラフの下の説明を省きます</translation>
    </message>
    <message>
        <source>%1 applies only to a saved run</source>
        <translation>%1 は保存した実行にのみ使えます</translation>
    </message>
    <message>
        <source>Of a run: metrics (the default) or a chart&apos;s key. Of an experiment: curve (the default), steps, diversity, box, fronts, test, tuned, tuning, ranks, targets, pressure, sweep or heatmap. Of an atlas: atlas (the default), progress or poster</source>
        <translation>実行では metrics（既定）またはグラフのキー。実験では curve（既定）、steps、diversity、box、fronts、test、tuned、tuning、ranks、targets、pressure、sweep、heatmap。アトラスでは atlas（既定）、progress、poster</translation>
    </message>
    <message>
        <source>Of a run: numbers each marked change, and lists them below</source>
        <translation>実行の場合：印の付いた変更に番号を付け、下に一覧を示します</translation>
    </message>
    <message>
        <source>Of a run: shows its last moment and its rule matrix beside the charts</source>
        <translation>実行の場合：最後の時点とルール行列をグラフの横に示します</translation>
    </message>
</context>
<context>
    <name>lifebench::ExportDialog</name>
    <message>
        <source>Export Chart</source>
        <translation>グラフのエクスポート</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The title above the chart. Leave it empty for none.</source>
        <translation>グラフの上のタイトルです。空にすると付きません。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>Include this chart.</source>
        <translation>このグラフを含めます。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 軸</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 軸</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>幅（mm）</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高さ（mm）</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>文字サイズ（pt）</translation>
    </message>
    <message>
        <source>PNG resolution (dpi)</source>
        <translation>PNG 解像度（dpi）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー(&amp;O)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard.</source>
        <translation>画像をクリップボードに入れます。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as SVG, PDF or PNG, or the numbers as CSV.</source>
        <translation>SVG、PDF、PNG で保存するか、数値を CSV で保存します。</translation>
    </message>
    <message>
        <source>The chart was not copied.</source>
        <translation>グラフをコピーできませんでした。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>From %L1 to %L2.</source>
        <translation>%L1 から %L2 まで。</translation>
    </message>
    <message>
        <source>Choose at least one chart</source>
        <translation>グラフを 1 つ以上選んでください</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 図面</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文書</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>The chart was not saved.</source>
        <translation>グラフを保存できませんでした。</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>グラフの保存</translation>
    </message>
    <message>
        <source>As tall as it needs</source>
        <translation>高さを自動調整</translation>
    </message>
    <message>
        <source>Let the height follow what the figure shows.</source>
        <translation>図の内容に合わせて高さを決めます。</translation>
    </message>
    <message>
        <source>The text is reduced to %L1 pt to fit.</source>
        <translation>収まるように文字を %L1 pt に縮小しています。</translation>
    </message>
    <message>
        <source>Show the caption</source>
        <translation>説明を表示</translation>
    </message>
    <message>
        <source>Leave it out if your document gives the figure a caption of its own.</source>
        <translation>文書の側で図に説明を付ける場合は省きます。</translation>
    </message>
    <message>
        <source>Label each change</source>
        <translation>変更ごとにラベルを付ける</translation>
    </message>
    <message>
        <source>Number the dashed lines, and say below what was changed at each.</source>
        <translation>破線に番号を付け、それぞれで何を変えたかを下に示します。</translation>
    </message>
    <message>
        <source>Put the world as it now stands beside the charts, as on a worksheet.</source>
        <translation>ワークシートのように、今の世界をグラフの横に置きます。</translation>
    </message>
    <message>
        <source>A logarithmic axis needs values above zero, and this chart has none</source>
        <translation>対数軸には 0 より大きい値が必要ですが、このグラフにはありません</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::ExportWorld</name>
    <message>
        <source>--pixels is &quot;%1&quot;, but must be like 1920x1080, each side from %2 to %3</source>
        <translation>--pixels が「%1」ですが、1920x1080 の形式で各辺 %2～%3 にしてください</translation>
    </message>
    <message>
        <source>%1: it is an experiment, which has no one world to draw</source>
        <translation>%1: これは実験であり、描ける単一の世界がありません</translation>
    </message>
    <message>
        <source>%1: it exists already, and numbered pictures need a new folder</source>
        <translation>%1: すでに存在します。連番画像には新しいフォルダーが必要です</translation>
    </message>
    <message>
        <source>%1: a film&apos;s name must end in .mp4 or .gif, or have no ending for a folder of pictures</source>
        <translation>%1: 動画の名前は .mp4 か .gif で終わるか、画像フォルダーなら拡張子なしにしてください</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found</source>
        <translation>MP4 と GIF には ffmpeg が必要ですが、見つかりませんでした</translation>
    </message>
    <message>
        <source>Draws the world of a saved run or a preset, with no display</source>
        <translation>保存した実行またはプリセットの世界を、ディスプレイなしで描きます</translation>
    </message>
    <message>
        <source>Films a saved run&apos;s logged course into an .mp4, a .gif or a new folder, with no display</source>
        <translation>保存した実行の記録された経過を、ディスプレイなしで .mp4、.gif または新しいフォルダーに撮影します</translation>
    </message>
    <message>
        <source>The size of a picture or film; 1920x1080 by default</source>
        <translation>画像または動画の大きさ。既定は 1920x1080</translation>
    </message>
    <message>
        <source>Changes a view setting, such as glow=1; may be repeated</source>
        <translation>glow=1 などの表示設定を変えます。繰り返し指定できます</translation>
    </message>
    <message>
        <source>The step of a picture (by default the last), or the first of a film (by default 0)</source>
        <translation>画像のステップ（既定は最後）、または動画の最初のステップ（既定は 0）</translation>
    </message>
    <message>
        <source>The length of a film; by default it ends with the run</source>
        <translation>動画の長さ。既定では実行の終わりまで</translation>
    </message>
    <message>
        <source>The frames of a second of film; 30 by default</source>
        <translation>動画の毎秒フレーム数。既定は 30</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png</source>
        <translation>%1: 画像の名前は .png で終わる必要があります</translation>
    </message>
    <message>
        <source>the run ends at step %1, so give the length of the film with --steps</source>
        <translation>実行はステップ %1 で終わるので、--steps で動画の長さを指定してください</translation>
    </message>
    <message>
        <source>The steps between two frames; by default the model&apos;s usual speed</source>
        <translation>フレーム間のステップ数。既定ではモデルの通常の速さです</translation>
    </message>
</context>
<context>
    <name>lifebench::FigureExport</name>
    <message>
        <source>a chart&apos;s file name must end in .svg, .pdf, .png or .csv</source>
        <translation>グラフのファイル名は .svg、.pdf、.png、.csv のいずれかで終わる必要があります</translation>
    </message>
</context>
<context>
    <name>lifebench::FileCommands</name>
    <message>
        <source>Open a Preset, Run, Model or Rule Table</source>
        <translation>プリセット、実行、モデル、ルール表を開く</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Load rules</source>
        <translation>ルールの読み込み</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>実行の保存</translation>
    </message>
    <message>
        <source>Lifebench run</source>
        <translation>Lifebench の実行</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>実行を保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Export Preset</source>
        <translation>プリセットのエクスポート</translation>
    </message>
    <message>
        <source>The preset was not exported.</source>
        <translation>プリセットをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not saved. Save the run first?</source>
        <translation>「%1」には未保存の変更があります。先に実行を保存しますか？</translation>
    </message>
    <message>
        <source>Load colours</source>
        <translation>色の読み込み</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 meanwhile.</source>
        <translation>その間に別のウィンドウまたはプログラムが %1 を変更しました。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) ended without being saved, and would be lost.</source>
        <translation>
            <numerusform>保存されずに終了した実行が %Ln 件あり、このままでは失われます。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>呼び戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
</context>
<context>
    <name>lifebench::FileDialogs</name>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存されませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::FilmDialog</name>
    <message>
        <source>Record Film</source>
        <translation>動画の録画</translation>
    </message>
    <message>
        <source>Length (steps)</source>
        <translation>長さ（ステップ）</translation>
    </message>
    <message>
        <source>How much of the trial is replayed. All of it is %L1 steps.</source>
        <translation>試走のどこまでを再生するかを決めます。全体は %L1 ステップです。</translation>
    </message>
    <message>
        <source>Steps per frame</source>
        <translation>1 フレームのステップ数</translation>
    </message>
    <message>
        <source>More makes a faster film. The speed of this machine makes no difference.</source>
        <translation>多いほど速い動画になります。このマシンの速さには左右されません。</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>How fast the film plays. A GIF plays at %1 at most.</source>
        <translation>動画を再生する速さです。GIF は最大 %1 です。</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>録画(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose where the film goes, and make it.</source>
        <translation>保存先を選んで動画を作ります。</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 動画</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF アニメーション</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>連番の PNG 画像</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>MP4 is the smallest. PNG pictures lose nothing, and go into a new folder.</source>
        <translation>MP4 が最も小さくなります。PNG 画像は劣化がなく、新しいフォルダーに入ります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s), playing for %L1 s.</source>
        <translation>
            <numerusform>%Ln フレーム、再生時間 %L1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>The film is made from a copy, so the run stays where it is.</source>
        <translation>動画はコピーから作るので、実行は進みません。</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found.</source>
        <translation>MP4 と GIF には ffmpeg が必要ですが、見つかりませんでした。</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Pictures Goes</source>
        <translation>画像フォルダーの保存先を選択</translation>
    </message>
    <message>
        <source>The film was not recorded.</source>
        <translation>動画を録画できませんでした。</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>開始ステップ</translation>
    </message>
    <message>
        <source>Where the film begins. What lies before the present step is replayed as it was done.</source>
        <translation>動画の始まりです。現在のステップより前は、行われたとおりに再生されます。</translation>
    </message>
    <message>
        <source>How far the film goes. It may go on beyond the present step.</source>
        <translation>動画の長さです。現在のステップより先へ進んでもかまいません。</translation>
    </message>
    <message>
        <source>The film replays what the arena shows.</source>
        <translation>動画はアリーナの表示を再生します。</translation>
    </message>
    <message>
        <source>It replays your edits and strokes up to step %L1.</source>
        <translation>ステップ %L1 までの編集と手の操作を再生します。</translation>
    </message>
    <message>
        <source>Going to step %L1…</source>
        <translation>ステップ %L1 へ移動中…</translation>
    </message>
</context>
<context>
    <name>lifebench::FilmWriter</name>
    <message>
        <source>ffmpeg could not be started: %1</source>
        <translation>ffmpeg を起動できませんでした: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed, saying: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>ffmpeg stopped early, with exit status %1.</source>
        <translation>ffmpeg が終了ステータス %1 で途中終了しました。</translation>
    </message>
    <message>
        <source>ffmpeg crashed or was stopped. The disk may be full, or memory short.</source>
        <translation>ffmpeg が異常終了したか、停止されました。ディスクの空きかメモリが足りない可能性があります。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>ffmpeg wrote nothing.</source>
        <translation>ffmpeg は何も書き出しませんでした。</translation>
    </message>
    <message>
        <source>The picture could not be turned into a PNG.</source>
        <translation>画像を PNG に変換できませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::FrontFigure</name>
    <message>
        <source>Earlier fronts</source>
        <translation>以前のフロント</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 世代</translation>
    </message>
    <message>
        <source>The living front</source>
        <translation>現在のフロント</translation>
    </message>
    <message>
        <source>The front in generation %L1</source>
        <translation>第 %L1 世代のフロント</translation>
    </message>
</context>
<context>
    <name>lifebench::FrontPanel</name>
    <message>
        <source>Point along the front, and click to keep one.</source>
        <translation>フロントに沿ってポインターを動かし、クリックで一つを残します。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>このグラフを SVG、PDF、PNG、CSV で保存するか、コピーします。</translation>
    </message>
    <message>
        <source>The up and down arrows go along the front.</source>
        <translation>上下の矢印キーでフロントに沿って移動します。</translation>
    </message>
</context>
<context>
    <name>lifebench::HelpWindow</name>
    <message>
        <source>Lifebench Manual</source>
        <translation>Lifebench マニュアル</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>The pages of the manual, which is in English. Alt+Left goes back.</source>
        <translation>マニュアル（英語）のページです。Alt+左矢印で戻ります。</translation>
    </message>
</context>
<context>
    <name>lifebench::HistoryView</name>
    <message>
        <source>The history could not be read.</source>
        <translation>履歴を読み込めませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::LabelDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>N&amp;otes:</source>
        <translation>メモ(&amp;O):</translation>
    </message>
</context>
<context>
    <name>lifebench::Launcher</name>
    <message>
        <source>there is no display to open the window on; lifebench-cli runs without one</source>
        <translation>ウィンドウを開くディスプレイがありません。lifebench-cli はディスプレイなしで動きます</translation>
    </message>
    <message>
        <source>A built-in&apos;s name, or any file that Lifebench opens</source>
        <translation>組み込みプリセットの名前、または Lifebench で開けるファイル</translation>
    </message>
    <message>
        <source>A laboratory for artificial life.</source>
        <translation>人工生命の実験室です。</translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation>%1 は %2 と一緒に使います</translation>
    </message>
    <message>
        <source>the display cannot be reached. Under Wayland, the window needs the package qt6-wayland; lifebench-cli runs without a display</source>
        <translation>ディスプレイに接続できません。Wayland ではウィンドウにパッケージ qt6-wayland が必要です。lifebench-cli はディスプレイなしで動作します</translation>
    </message>
</context>
<context>
    <name>lifebench::LessonEditor</name>
    <message>
        <source>Write a Lesson</source>
        <translation>レッスンを書く</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the lesson is called.</source>
        <translation>レッスンの名前です。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Take all the steps, with this seed and two others.</source>
        <translation>このシードとほかの 2 つのシードで、すべての段階を実行します。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Write the lesson to a file, to hand out.</source>
        <translation>配布できるよう、レッスンをファイルに書き出します。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open the lesson in the window, at its first step.</source>
        <translation>レッスンを最初の段階からウィンドウで開きます。</translation>
    </message>
    <message>
        <source>Every expectation held, with this seed and with two others.</source>
        <translation>このシードでもほかの 2 つでも、すべての予想が成り立ちました。</translation>
    </message>
    <message>
        <source>No step has an expectation, so nothing was checked.</source>
        <translation>予想のある段階がないので、何も確認していません。</translation>
    </message>
    <message>
        <source>Steps of the lesson</source>
        <translation>レッスンの段階</translation>
    </message>
    <message>
        <source>The steps of the lesson, in their order.</source>
        <translation>レッスンの段階を順に並べたものです。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a step after this one.</source>
        <translation>この段階の後に段階を追加します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove this step.</source>
        <translation>この段階を削除します。</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move this step up.</source>
        <translation>この段階を上へ移します。</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Move this step down.</source>
        <translation>この段階を下へ移します。</translation>
    </message>
    <message>
        <source>Step %1 did not hold with the seed %2: %3</source>
        <translation>段階 %1 はシード %2 では成り立ちませんでした: %3</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>レッスンを保存</translation>
    </message>
    <message>
        <source>Lifebench lesson</source>
        <translation>Lifebench レッスン</translation>
    </message>
    <message>
        <source>The lesson was not saved.</source>
        <translation>レッスンは保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Drop the changes to this lesson?</source>
        <translation>このレッスンへの変更を破棄しますか？</translation>
    </message>
</context>
<context>
    <name>lifebench::LessonGuide</name>
    <message>
        <source>Start the lesson over</source>
        <translation>レッスンのやり直し</translation>
    </message>
    <message>
        <source>Step %L1 of the lesson</source>
        <translation>レッスンの段階 %L1</translation>
    </message>
</context>
<context>
    <name>lifebench::LessonMenu</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Your Own Lessons</source>
        <translation>自分のレッスン</translation>
    </message>
    <message>
        <source>Your own lessons could not be listed.</source>
        <translation>自分のレッスンを一覧にできませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::LookMenu</name>
    <message>
        <source>Look: %1</source>
        <translation>見た目: %1</translation>
    </message>
</context>
<context>
    <name>lifebench::MainWindow</name>
    <message>
        <source>%1[*] – Lifebench</source>
        <translation>%1[*] – Lifebench</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>The run that ended is not saved. Redo brings it back.</source>
        <translation>終了した実行は保存されていません。「やり直す」で呼び戻せます。</translation>
    </message>
    <message>
        <source>The run that ended is not saved. Undo brings it back.</source>
        <translation>終了した実行は保存されていません。「元に戻す」で呼び戻せます。</translation>
    </message>
</context>
<context>
    <name>lifebench::MatrixTable</name>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>%1 ignores %2: %3</source>
        <translation>%1は%2を無視します: %3</translation>
    </message>
    <message>
        <source>%1 gathers with %2: %3</source>
        <translation>%1は%2と集まります: %3</translation>
    </message>
    <message>
        <source>%1 avoids %2: %3</source>
        <translation>%1は%2を避けます: %3</translation>
    </message>
    <message>
        <source>%1 chases %2: %3</source>
        <translation>%1は%2を追います: %3</translation>
    </message>
    <message>
        <source>%1 flees %2: %3</source>
        <translation>%1は%2から逃げます: %3</translation>
    </message>
    <message>
        <source>%1, gliding to %2</source>
        <translation>%1（%2 へ移行中）</translation>
    </message>
    <message>
        <source>How %1 is moved (row %2 in files)</source>
        <translation>%1 の動かされ方（ファイルでは行 %2）</translation>
    </message>
    <message>
        <source>How %1 moves others (column %2 in files)</source>
        <translation>%1 による他の動かし方（ファイルでは列 %2）</translation>
    </message>
</context>
<context>
    <name>lifebench::MatrixView</name>
    <message>
        <source>Rule matrix</source>
        <translation>ルール行列</translation>
    </message>
    <message>
        <source>Each row is moved by each column. Type, drag or scroll to change the selected cells.</source>
        <translation>各行が各列に動かされます。入力、ドラッグ、スクロールで、選択したセルを変更します。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>lifebench::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Run</source>
        <translation>実行を保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save Run &amp;As…</source>
        <translation>名前を付けて実行を保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;Preset…</source>
        <translation>プリセットをエクスポート(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;Chart…</source>
        <translation>グラフをエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>ラボ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比較(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Lifebench</source>
        <translation>Lifebench について(&amp;A)</translation>
    </message>
    <message>
        <source>About Lifebench</source>
        <translation>Lifebench について</translation>
    </message>
    <message>
        <source>Lifebench %1, a laboratory for artificial life.

Built with Qt %2, Highway and oneTBB.</source>
        <translation>Lifebench %1 は人工生命の実験室です。

Qt %2、Highway、oneTBB を使用しています。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>デスクトップに合わせる(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>ダーク(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Fit World</source>
        <translation>世界全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>パネル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>画像をクリップボードに入れました。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Save P&amp;icture…</source>
        <translation>画像を保存(&amp;I)…</translation>
    </message>
    <message>
        <source>Record &amp;Film…</source>
        <translation>動画を録画(&amp;F)…</translation>
    </message>
    <message>
        <source>Comparison: %1</source>
        <translation>比較: %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>プレゼンテーション(&amp;P)</translation>
    </message>
    <message>
        <source>Ready L&amp;ooks</source>
        <translation>既成の見た目(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Discover…</source>
        <translation>発見(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Twin…</source>
        <translation>双子(&amp;T)…</translation>
    </message>
    <message>
        <source>Write a &amp;Lesson…</source>
        <translation>レッスンを書く(&amp;L)…</translation>
    </message>
    <message>
        <source>Show &amp;All Docks</source>
        <translation>すべてのパネルを表示(&amp;A)</translation>
    </message>
</context>
<context>
    <name>lifebench::NotebookKeeper</name>
    <message>
        <source>Edit a note</source>
        <translation>メモの編集</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::NotebookPanel</name>
    <message>
        <source>Mark the Present</source>
        <translation>現在に目印</translation>
    </message>
    <message>
        <source>Make an entry of this moment, to write a note or to come back.</source>
        <translation>この時点の項目を作り、メモを書いたり後で戻ったりできるようにします。</translation>
    </message>
    <message>
        <source>Return to Entry</source>
        <translation>この項目へ戻る</translation>
    </message>
    <message>
        <source>Rebuild the world exactly as it was when this change had just been made. The present stays in the notebook, and Undo brings it back.</source>
        <translation>この変更の直後の世界を正確に再構築します。現在の状態はノートに残り、「元に戻す」で戻れます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stop rebuilding, and stay in the present.</source>
        <translation>再構築をやめて、現在の状態にとどまります。</translation>
    </message>
    <message>
        <source>Notebook entries</source>
        <translation>ノートの項目</translation>
    </message>
    <message>
        <source>Every change to this world, oldest first.</source>
        <translation>この世界へのすべての変更を古い順に並べています。</translation>
    </message>
    <message>
        <source>Note on this entry</source>
        <translation>この項目のメモ</translation>
    </message>
    <message>
        <source>Your note on the chosen entry. It is saved with the run.</source>
        <translation>選んだ項目についてのメモです。実行と一緒に保存されます。</translation>
    </message>
    <message>
        <source>That moment could not be rebuilt.</source>
        <translation>その時点を再構築できませんでした。</translation>
    </message>
    <message>
        <source>Return to an entry</source>
        <translation>項目へ戻る</translation>
    </message>
</context>
<context>
    <name>lifebench::NotesPanel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The name of this preset.</source>
        <translation>このプリセットの名前です。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Your notes. They are saved with the preset and the run.</source>
        <translation>自由に書けるメモです。プリセットや実行と一緒に保存されます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Edit notes</source>
        <translation>メモの編集</translation>
    </message>
    <message>
        <source>The note before your changes:</source>
        <translation>変更前のメモ:</translation>
    </message>
</context>
<context>
    <name>lifebench::OpenRun</name>
    <message>
        <source>Open a preset</source>
        <translation>プリセットを開く</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>実行を開く</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>未保存の作業の復元</translation>
    </message>
</context>
<context>
    <name>lifebench::OutlookFigure</name>
    <message>
        <source>Survives</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Rank, best first</source>
        <translation>順位（良い順）</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>適応度</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子の数</translation>
    </message>
    <message>
        <source>A child of two parents counts half for each.</source>
        <translation>親が 2 体の子は、それぞれの親に半分ずつ数えます。</translation>
    </message>
    <message>
        <source>A bar is the mean of %L1 ranks.</source>
        <translation>各棒は %L1 個の順位の平均です。</translation>
    </message>
    <message>
        <source>Is replaced</source>
        <translation>入れ替わる</translation>
    </message>
    <message>
        <source>No child has parents of its own. Each of the living counts by its weight in the mean.</source>
        <translation>子に固有の親はいません。生きている各個体は、平均における重みで数えます。</translation>
    </message>
</context>
<context>
    <name>lifebench::PageWords</name>
    <message>
        <source>the size is too small for all that the figure shows; make it larger, or show less</source>
        <translation>図の内容をすべて収めるにはサイズが小さすぎます。大きくするか、表示する内容を減らしてください</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>この大きさの画像を作るにはメモリが足りません</translation>
    </message>
</context>
<context>
    <name>lifebench::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>%1 A change restarts the run.</source>
        <translation>%1変更すると実行を最初からやり直します。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>A change restarts the run.</source>
        <translation>変更すると実行を最初からやり直します。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, in %1</source>
        <translation>、単位は %1</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Ready choices</source>
        <translation>用意された選択肢</translation>
    </message>
    <message>
        <source>Ready Looks</source>
        <translation>既成の見た目</translation>
    </message>
    <message>
        <source>Set the trails, the glow and the background at once.</source>
        <translation>軌跡、発光、背景をまとめて設定します。</translation>
    </message>
    <message>
        <source>Another Colour…</source>
        <translation>他の色…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Decides the start and the noise: the same seed gives the same run. A change restarts the run.</source>
        <translation>初期状態とノイズを決めます。同じシードなら同じ実行になります。変更すると実行を最初からやり直します。</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新しいシード</translation>
    </message>
    <message>
        <source>Restart with a random seed and the same rules</source>
        <translation>同じルールのまま、ランダムなシードでやり直します</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
</context>
<context>
    <name>lifebench::PictureDialog</name>
    <message>
        <source>Save Picture</source>
        <translation>画像の保存</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the picture as a PNG file.</source>
        <translation>画像を PNG ファイルとして保存します。</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー(&amp;O)</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard.</source>
        <translation>画像をクリップボードに入れます。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>画像を保存できませんでした。</translation>
    </message>
    <message>
        <source>The picture was not copied.</source>
        <translation>画像をコピーできませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::Pictures</name>
    <message>
        <source>There is not enough memory for %1 x %2 pixels.</source>
        <translation>%1 x %2 ピクセルにはメモリが足りません。</translation>
    </message>
</context>
<context>
    <name>lifebench::Presentation</name>
    <message>
        <source>Rule Matrix</source>
        <translation>ルール行列</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>プレゼンテーション</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Next Look</source>
        <translation>次の見た目</translation>
    </message>
    <message>
        <source>Hide or Show All</source>
        <translation>すべて隠す／表示</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Open a lesson of any model.</source>
        <translation>どのモデルのレッスンでも開けます。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How many steps to take each second. It never changes a result.</source>
        <translation>1 秒あたりに進めるステップ数です。結果には影響しません。</translation>
    </message>
    <message>
        <source>Twin…</source>
        <translation>双子…</translation>
    </message>
    <message>
        <source>Run a copy beside the world, with one thing changed.</source>
        <translation>1 か所だけ変えたコピーを世界の隣で実行します。</translation>
    </message>
    <message>
        <source>Choose the chart.</source>
        <translation>グラフを選びます。</translation>
    </message>
    <message>
        <source>Turn to another preset, hide the panels, or change the text&apos;s size.</source>
        <translation>プリセットの切り替え、パネルの非表示、文字の大きさの変更を行います。</translation>
    </message>
    <message>
        <source>Previous Preset</source>
        <translation>前のプリセット</translation>
    </message>
    <message>
        <source>Next Preset</source>
        <translation>次のプリセット</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>乖離</translation>
    </message>
</context>
<context>
    <name>lifebench::PresetList</name>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Click a preset to open it.</source>
        <translation>プリセットをクリックすると開きます。</translation>
    </message>
    <message>
        <source>%1 (unreadable)</source>
        <translation>%1（読み込み不可）</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自分のプリセット</translation>
    </message>
    <message>
        <source>The preset was not opened.</source>
        <translation>プリセットを開けませんでした。</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>一致するプリセットはありません。</translation>
    </message>
</context>
<context>
    <name>lifebench::PresetPanel</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the presets</source>
        <translation>プリセットを検索</translation>
    </message>
    <message>
        <source>Show only the presets whose name or notes hold these words.</source>
        <translation>名前かメモにこれらの語を含むプリセットだけを表示します。</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>検索をクリア</translation>
    </message>
    <message>
        <source>Show all presets again.</source>
        <translation>すべてのプリセットを再び表示します。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Keep the present settings as a preset of your own.</source>
        <translation>現在の設定を自分のプリセットとして保存します。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前変更…</translation>
    </message>
    <message>
        <source>Give the selected preset another name.</source>
        <translation>選んだプリセットの名前を変えます。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Delete the selected preset.</source>
        <translation>選んだプリセットを削除します。</translation>
    </message>
    <message>
        <source>&amp;Name of the preset:</source>
        <translation>プリセットの名前(&amp;N):</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>プリセットの追加</translation>
    </message>
    <message>
        <source>The preset was not added.</source>
        <translation>プリセットを追加できませんでした。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>プリセットの名前変更</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>プリセットの名前を変更できませんでした。</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>プリセットの削除</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from your presets? This cannot be undone.</source>
        <translation>「%1」を自分のプリセットから削除しますか？この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>The preset was not removed.</source>
        <translation>プリセットを削除できませんでした。</translation>
    </message>
    <message>
        <source>Your presets could not be listed.</source>
        <translation>自分のプリセットを一覧にできませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::Recovery</name>
    <message>
        <source>Reading unsaved work…</source>
        <translation>未保存の作業を読み込んでいます…</translation>
    </message>
    <message>
        <source>Unsaved work could not be read. It was kept as %1.</source>
        <translation>未保存の作業を読み込めませんでした。%1 として残してあります。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存の作業</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>次回に確認(&amp;N)</translation>
    </message>
    <message>
        <source>%1 (%2)
%3 %4</source>
        <translation>%1（%2）
%3 %4</translation>
    </message>
    <message>
        <source>A round of screening in %1
%2 of %3 tables</source>
        <translation>%1 でのスクリーニングのラウンド
ルール表 %3 個中 %2 個</translation>
    </message>
    <message>
        <source>Lifebench ended before this was saved. Restore it?

%1, %2</source>
        <translation>これを保存する前に Lifebench が終了しました。復元しますか？

%1、%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more will follow. Where two runs are of one model, Undo leads back from the later to the earlier.</source>
        <translation>
            <numerusform>このあとさらに %Ln 件あります。同じモデルの実行が 2 つある場合は、「元に戻す」で後の実行から前の実行へ戻れます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore &amp;All</source>
        <translation>すべて復元(&amp;A)</translation>
    </message>
    <message>
        <source>%L1 evaluations</source>
        <translation>評価 %L1 回</translation>
    </message>
</context>
<context>
    <name>lifebench::RunToolbar</name>
    <message>
        <source>Run controls</source>
        <translation>実行の操作</translation>
    </message>
    <message>
        <source>Show this model. Each keeps its run while another is shown.</source>
        <translation>このモデルを表示します。ほかのモデルの表示中も、それぞれの実行は保たれます。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Run or pause the world</source>
        <translation>世界を実行または一時停止します</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Pause, and take one step</source>
        <translation>一時停止して 1 ステップ進めます</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Start again from the seed, with the settings as they stand</source>
        <translation>現在の設定のまま、シードからやり直します</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>How many steps to take each second. It never changes a result.</source>
        <translation>1 秒あたりに進めるステップ数です。結果には影響しません。</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新しいシード</translation>
    </message>
    <message>
        <source>Restart with a random seed and the same rules</source>
        <translation>同じルールのまま、ランダムなシードでやり直します</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>シミュレーション(&amp;S)</translation>
    </message>
    <message>
        <source>Run Generations…</source>
        <translation>世代数を指定して実行…</translation>
    </message>
    <message>
        <source>Run Generations</source>
        <translation>世代数を指定して実行</translation>
    </message>
    <message>
        <source>Generations to breed at full speed, before pausing:</source>
        <translation>一時停止するまでに全速で進める世代数:</translation>
    </message>
</context>
<context>
    <name>lifebench::SelectionPanel</name>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>このグラフを SVG、PDF、PNG、CSV で保存するか、コピーします。</translation>
    </message>
    <message>
        <source>Fitness, children and survival by rank</source>
        <translation>順位ごとの適応度、子の数、生存</translation>
    </message>
    <message>
        <source>This world does not evolve.</source>
        <translation>この世界は進化しません。</translation>
    </message>
    <message>
        <source>The next generation could not be previewed.</source>
        <translation>次の世代をプレビューできませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::SettingText</name>
    <message>
        <source>%1, entry %2</source>
        <translation>%1、%2 番目</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1、%2 行 %3 列</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>%L1 × %L2 table</source>
        <translation>%L1 × %L2 の表</translation>
    </message>
    <message>
        <source>%L1 values</source>
        <translation>%L1 個の値</translation>
    </message>
</context>
<context>
    <name>lifebench::SettingsPanel</name>
    <message>
        <source>Settings shown</source>
        <translation>表示する設定</translation>
    </message>
    <message>
        <source>Main settings</source>
        <translation>主な設定</translation>
    </message>
    <message>
        <source>The few settings that matter most.</source>
        <translation>特に重要な設定です。</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>The seed, and every setting that acts on this world.</source>
        <translation>シードと、この世界に作用するすべての設定です。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>How the world is drawn. It never changes a result.</source>
        <translation>世界の描き方です。結果は変わりません。</translation>
    </message>
</context>
<context>
    <name>lifebench::ShotDialog</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stop, and leave every file as it was.</source>
        <translation>中止します。どのファイルも変更しません。</translation>
    </message>
    <message>
        <source>What the camera shows</source>
        <translation>カメラに映る範囲</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>コース全体</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>世界全体</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Whether the window&apos;s zoom and position count.</source>
        <translation>ウィンドウのズームと位置を反映するかどうかを決めます。</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>ウィンドウと同じ</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Some usual sizes, in pixels. Any other can be typed below.</source>
        <translation>よく使うサイズ（ピクセル）です。ほかのサイズは下に入力できます。</translation>
    </message>
    <message>
        <source>From %L1 to %L2 pixels.</source>
        <translation>%L1 から %L2 ピクセルまで。</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>幅（px）</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>高さ（px）</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>背景を透明にする</translation>
    </message>
    <message>
        <source>Leave the background out, to lay the picture over a slide.</source>
        <translation>スライドに重ねられるよう、背景を省きます。</translation>
    </message>
</context>
<context>
    <name>lifebench::SplitView</name>
    <message>
        <source>Go on with the original, and end its twin.</source>
        <translation>元の世界で続け、双子を終了します。</translation>
    </message>
    <message>
        <source>Go on with the twin. Undo brings the original back.</source>
        <translation>双子で続けます。元に戻すと元の世界が戻ります。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Run or pause both worlds.</source>
        <translation>両方の世界を実行または一時停止します。</translation>
    </message>
    <message>
        <source>Keep This One</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
</context>
<context>
    <name>lifebench::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>scoring again, %L1%; Undo stops it</source>
        <translation>再評価中 %L1%、元に戻すと中止します</translation>
    </message>
</context>
<context>
    <name>lifebench::StepForm</name>
    <message>
        <source>Restart the run first</source>
        <translation>先に最初から始める</translation>
    </message>
    <message>
        <source>Take My Changes</source>
        <translation>今の変更を取り込む</translation>
    </message>
    <message>
        <source>Write down how the world&apos;s settings now differ from those before this step.</source>
        <translation>世界の今の設定が、この段階の前とどう違うかを書き込みます。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Choose in what the twin differs.</source>
        <translation>双子のどこを変えるかを選びます。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Put the name of a metric into the formula.</source>
        <translation>指標の名前を数式に入れます。</translation>
    </message>
    <message>
        <source>Begin again at step 0, with the settings that this step leads to.</source>
        <translation>この段階の後の設定で、ステップ 0 から始め直します。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>What to try, and what will be seen.</source>
        <translation>何を試し、何が見られるかを書きます。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>The settings that Do It changes: one KEY=VALUE on each line.</source>
        <translation>「やってみる」が変える設定です。1 行に 1 つ KEY=VALUE を書きます。</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>ボタン</translation>
    </message>
    <message>
        <source>One of the model&apos;s buttons, which Do It presses.</source>
        <translation>「やってみる」が押す、モデルのボタンです。</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>双子</translation>
    </message>
    <message>
        <source>In what a new twin differs: nudge or KEY=VALUE. With none, the last twin ends.</source>
        <translation>新しい双子の違いです。nudge か KEY=VALUE を書きます。none は前の双子を終了します。</translation>
    </message>
    <message>
        <source>Steps to run</source>
        <translation>実行するステップ数</translation>
    </message>
    <message>
        <source>How far Do It runs the world before it pauses.</source>
        <translation>「やってみる」が一時停止するまでに世界を進める長さです。</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>A setting to show beside the caption.</source>
        <translation>説明文の隣に表示する設定です。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The chart to show during this step.</source>
        <translation>この段階で表示するグラフです。</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>A condition on the metrics that holds after this step. Put avg_ before a metric for its recent mean, twin_ for the twin&apos;s, and was_ for its value before this step.</source>
        <translation>この段階の後に成り立つ、指標についての条件です。指標の前に avg_ を付けると最近の平均、twin_ は双子の値、was_ はこの段階の前の値になります。</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>乖離</translation>
    </message>
</context>
<context>
    <name>lifebench::TaskBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>キャンセルしています…</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>仕上げています…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
</context>
<context>
    <name>lifebench::Thumbnails</name>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::ToolBox</name>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the tool reaches, in px. Shift and the wheel change it too.</source>
        <translation>ツールが届く距離（px）です。Shift とホイールでも変えられます。</translation>
    </message>
    <message>
        <source>Radius (px)</source>
        <translation>半径（px）</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2（%3）</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinCharts</name>
    <message>
        <source>Original world</source>
        <translation>元の世界</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>双子</translation>
    </message>
    <message>
        <source>%1 (twin)</source>
        <translation>%1（双子）</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>乖離</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinDialog</name>
    <message>
        <source>The twin was not made.</source>
        <translation>双子は作られませんでした。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>In the twin</source>
        <translation>双子では</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>双子</translation>
    </message>
    <message>
        <source>A nudge to one individual</source>
        <translation>1 個体をわずかにずらす</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>What is changed</source>
        <translation>変えるもの</translation>
    </message>
    <message>
        <source>The one thing in which the copy differs from the world.</source>
        <translation>コピーが世界と異なる、ただ 1 つの点です。</translation>
    </message>
    <message>
        <source>The cell of the table that differs.</source>
        <translation>表のうち異なるセルです。</translation>
    </message>
    <message>
        <source>The value that the twin has.</source>
        <translation>双子での値です。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>A copy of the world runs beside it, with the least change to one individual. If their divergence rises in a straight line, the world is chaotic.</source>
        <translation>1 個体だけをごくわずかに変えたコピーが隣で動きます。乖離が直線的に上がれば、その世界はカオスです。</translation>
    </message>
    <message>
        <source>The original has %1.</source>
        <translation>元の世界では %1 です。</translation>
    </message>
    <message>
        <source>This cannot change during a run, so both begin at step 0. Undo brings the present run back.</source>
        <translation>これは実行中に変えられないので、両方ともステップ 0 から始まります。元に戻すと今の実行が戻ります。</translation>
    </message>
    <message>
        <source>The original has this value too</source>
        <translation>元の世界も同じ値です</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinKeeper</name>
    <message>
        <source>Restart with a twin</source>
        <translation>双子とともに最初から</translation>
    </message>
    <message>
        <source>Keep the twin</source>
        <translation>双子を残す</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinText</name>
    <message>
        <source>seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Original world</source>
        <translation>元の世界</translation>
    </message>
    <message>
        <source>Twin: one individual nudged</source>
        <translation>双子: 1 個体をずらした</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>元の世界: %1</translation>
    </message>
    <message>
        <source>Twin: %1</source>
        <translation>双子: %1</translation>
    </message>
</context>
<context>
    <name>lifebench::Worker</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>開始できませんでした: %1</translation>
    </message>
    <message>
        <source>The twin could not follow, and has ended: %1</source>
        <translation>双子はついていけず、終了しました: %1</translation>
    </message>
</context>
<context>
    <name>lifebench::Worksheet</name>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>Show the world and its matrix</source>
        <translation>世界とその行列を表示</translation>
    </message>
    <message>
        <source>Show the world</source>
        <translation>世界を表示</translation>
    </message>
</context>
<context>
    <name>lifebench::Workspace</name>
    <message>
        <source>The run has stopped.</source>
        <translation>実行が停止しました。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Open or close the gallery of lessons and worlds</source>
        <translation>レッスンと世界のギャラリーを開閉します</translation>
    </message>
</context>
<context>
    <name>lifebench::WorldView</name>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The wheel or + and - zoom, a drag or the arrows pan or turn it, F fits it, and a click picks an individual.</source>
        <translation>ホイールか + と - でズーム、ドラッグか矢印キーで移動や回転、F で全体表示、クリックで個体を選択します。</translation>
    </message>
</context>
<context>
    <name>lifebench::charts::AxisWords</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>lifebench::charts::CaptionWords</name>
    <message>
        <source>Colour: %1.</source>
        <translation>色: %1。</translation>
    </message>
    <message>
        <source>Dashed vertical lines mark changes.</source>
        <translation>縦の破線は変更を示します。</translation>
    </message>
    <message>
        <source>Hidden: %1.</source>
        <translation>非表示: %1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lifebench::charts::RankWords</name>
    <message>
        <source>Critical difference: %1</source>
        <translation>臨界差: %1</translation>
    </message>
</context>
<context>
    <name>lifebench::charts::ReadOut</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>変更: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Arena</name>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Red muscles are contracted. Dark joints grip, and pale ones slide. The wheel or + and - zoom.</source>
        <translation>赤い筋肉は収縮中です。濃い色の関節は地面をとらえ、薄い色の関節は滑ります。ホイールか + と - でズームします。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::ArenaText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: highest leap %2</source>
        <translation>%1：最高の跳躍 %2</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Blueprint</name>
    <message>
        <source>Blueprint</source>
        <translation>設計図</translation>
    </message>
    <message>
        <source>The body at birth, in a square of 1 m; its parent is dotted. Drag a joint to move it, or with Shift to link it to another. Double-click to add a joint. Delete removes the selection.</source>
        <translation>1 m 四方の中に示した誕生時の体です。親は点線で示します。関節はドラッグで移動し、Shift を押しながらのドラッグで別の関節とつなぎます。ダブルクリックで関節を追加し、Delete で選択部分を削除します。</translation>
    </message>
    <message>
        <source>Move a joint</source>
        <translation>関節の移動</translation>
    </message>
    <message>
        <source>Double-click to add a joint</source>
        <translation>ダブルクリックで関節を追加</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::BodyEditor</name>
    <message>
        <source>Watch It Go</source>
        <translation>走らせてみる</translation>
    </message>
    <message>
        <source>Leave the editor, and replay this body in the arena.</source>
        <translation>エディターを閉じて、この体をアリーナで再生します。</translation>
    </message>
    <message>
        <source>Double-click to add a joint, and drag to move it. Drag with Shift from one joint to another to add a muscle. Delete removes the selected part. Drag a red bar to change when its muscle pulls.</source>
        <translation>ダブルクリックで関節を追加し、ドラッグで動かします。Shift を押しながら関節から関節へドラッグすると筋肉が付きます。Delete で選んだ部品を削除します。赤いバーをドラッグすると、筋肉が縮むタイミングが変わります。</translation>
    </message>
    <message>
        <source>Blank Canvas</source>
        <translation>白紙から</translation>
    </message>
    <message>
        <source>Start a body from nothing. Undo brings this one back.</source>
        <translation>何もないところから体を作ります。元に戻すと今の体に戻ります。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::BodyPainter</name>
    <message>
        <source>broken</source>
        <translation>破綻</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>fitness %1, %2</source>
        <translation>適応度 %1、%2</translation>
    </message>
    <message>
        <source>unfit</source>
        <translation>不適格</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::CreaturesView</name>
    <message>
        <source>Ten Generations</source>
        <translation>10 世代</translation>
    </message>
    <message>
        <source>Pause, and breed ten generations</source>
        <translation>一時停止して 10 世代進めます</translation>
    </message>
    <message>
        <source>Open Genomes</source>
        <translation>ゲノムを開く</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>ゲノム</translation>
    </message>
    <message>
        <source>%L1 evaluations   |   best %2</source>
        <translation>評価 %L1 回   |   最高 %2</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>Open a genome</source>
        <translation>ゲノムを開く</translation>
    </message>
    <message>
        <source>The inspector shows the first of %L1 bodies.</source>
        <translation>インスペクターには %L1 体のうち最初の体を表示しています。</translation>
    </message>
    <message>
        <source>Start a Run from Them</source>
        <translation>これらから実行を開始</translation>
    </message>
    <message>
        <source>The run was not started.</source>
        <translation>実行を開始できませんでした。</translation>
    </message>
    <message>
        <source>This body was saved under other conditions than those of this run.</source>
        <translation>この体は、この実行とは異なる条件で保存されています。</translation>
    </message>
    <message>
        <source>Use Its Conditions</source>
        <translation>その条件を使う</translation>
    </message>
    <message>
        <source>Change the conditions</source>
        <translation>条件の変更</translation>
    </message>
    <message>
        <source>Start from genomes</source>
        <translation>ゲノムから開始</translation>
    </message>
    <message>
        <source>Draw Terrain</source>
        <translation>地形を描く</translation>
    </message>
    <message>
        <source>Race…</source>
        <translation>レース…</translation>
    </message>
    <message>
        <source>The population, best first, with their fitness. ★ is newborn; the others survived.</source>
        <translation>集団（上位順）と適応度。★ は新しく生まれた個体、他は生き残りです。</translation>
    </message>
    <message>
        <source>Draw the ground with the mouse, which turns strict physics on</source>
        <translation>マウスで地面を描きます（厳密な物理がオンになります）</translation>
    </message>
    <message>
        <source>Race saved bodies, and see how far each gets on every ground</source>
        <translation>保存した体を競走させ、それぞれの地面でどこまで進むかを見ます</translation>
    </message>
    <message>
        <source>Drag to draw the ground, with Shift to pull it, or with the right button to move along.</source>
        <translation>ドラッグで地面を描き、Shift を押しながらで引っ張り、右ボタンで移動します。</translation>
    </message>
    <message>
        <source>Remove the Drawing</source>
        <translation>描いた地形を消す</translation>
    </message>
    <message>
        <source>Remove the drawn terrain</source>
        <translation>描いた地形の削除</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 世代</translation>
    </message>
    <message>
        <source>Edit this body, or draw a new one, in place of the arena</source>
        <translation>アリーナの場所でこの体を編集するか、新しい体を描きます</translation>
    </message>
    <message>
        <source>Body Plans</source>
        <translation>体の型</translation>
    </message>
    <message>
        <source>Save Front…</source>
        <translation>フロントを保存…</translation>
    </message>
    <message>
        <source>Save all bodies of the front as one genome file.</source>
        <translation>フロントのすべての体を一つのゲノムファイルに保存します。</translation>
    </message>
    <message>
        <source>Save Front</source>
        <translation>フロントを保存</translation>
    </message>
    <message>
        <source>Lifebench genomes</source>
        <translation>Lifebench ゲノム</translation>
    </message>
    <message>
        <source>The front was not saved.</source>
        <translation>フロントは保存されませんでした。</translation>
    </message>
    <message>
        <source>The living, by the first objective</source>
        <translation>生きている個体（第一の目的の順）</translation>
    </message>
    <message>
        <source>Edit Body</source>
        <translation>体を編集</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::FootfallDiagram</name>
    <message>
        <source>Footfalls</source>
        <translation>接地図</translation>
    </message>
    <message>
        <source>Each bar is the time that a joint is on the ground. It follows the replay.</source>
        <translation>各バーは関節が接地している時間です。リプレイに追従します。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation>接地</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::GeneTable</name>
    <message>
        <source>It was %1.</source>
        <translation>以前は %1 でした。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>関節</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>筋肉</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Inspection</name>
    <message>
        <source>Your body</source>
        <translation>自作の体</translation>
    </message>
    <message>
        <source>Creature %1</source>
        <translation>生物 %1</translation>
    </message>
    <message>
        <source>Add a joint</source>
        <translation>関節の追加</translation>
    </message>
    <message>
        <source>Add a muscle</source>
        <translation>筋肉の追加</translation>
    </message>
    <message>
        <source>Remove a joint</source>
        <translation>関節の削除</translation>
    </message>
    <message>
        <source>Remove a muscle</source>
        <translation>筋肉の削除</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>%1 on the first course</source>
        <translation>最初のコースで %1</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Inspector</name>
    <message>
        <source>Your Body</source>
        <translation>自作の体</translation>
    </message>
    <message>
        <source>Go back to the body that you edited.</source>
        <translation>編集した体に戻ります。</translation>
    </message>
    <message>
        <source>Details of the body</source>
        <translation>体の詳細</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家系</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>監査</translation>
    </message>
    <message>
        <source>Press Audit to see whether this body walks, or exploits a gap in the simulation.</source>
        <translation>「監査」を押すと、この体が本当に歩いているのか、シミュレーションの穴を突いているのかがわかります。</translation>
    </message>
    <message>
        <source>+ Joint</source>
        <translation>+ 関節</translation>
    </message>
    <message>
        <source>Add a joint. You can also double-click in the blueprint.</source>
        <translation>関節を追加します。設計図のダブルクリックでも追加できます。</translation>
    </message>
    <message>
        <source>+ Muscle</source>
        <translation>+ 筋肉</translation>
    </message>
    <message>
        <source>Link two joints. You can also drag from one to the other with Shift.</source>
        <translation>2 つの関節をつなぎます。Shift を押しながら一方から他方へドラッグしてもつなげます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the selected joint or muscle.</source>
        <translation>選択した関節または筋肉を削除します。</translation>
    </message>
    <message>
        <source>Period (s)</source>
        <translation>周期（秒）</translation>
    </message>
    <message>
        <source>Joints %1 and %2</source>
        <translation>関節 %1 と %2</translation>
    </message>
    <message>
        <source>All joints are linked</source>
        <translation>すべての関節がつながっています</translation>
    </message>
    <message>
        <source>Change the period</source>
        <translation>周期の変更</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試走</translation>
    </message>
    <message>
        <source>Replay this body in the arena.</source>
        <translation>この体をアリーナで再生します。</translation>
    </message>
    <message>
        <source>Check this body for cheats.</source>
        <translation>この体に不正がないか調べます。</translation>
    </message>
    <message>
        <source>Add to Population</source>
        <translation>集団に追加</translation>
    </message>
    <message>
        <source>Put this body in place of the worst of the living.</source>
        <translation>生存個体のうち最下位のものを、この体に置き換えます。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save this body as a genome file.</source>
        <translation>この体をゲノムファイルとして保存します。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open a genome file.</source>
        <translation>ゲノムファイルを開きます。</translation>
    </message>
    <message>
        <source>Save Genome</source>
        <translation>ゲノムの保存</translation>
    </message>
    <message>
        <source>Lifebench genomes</source>
        <translation>Lifebench ゲノム</translation>
    </message>
    <message>
        <source>The genome was not saved.</source>
        <translation>ゲノムを保存できませんでした。</translation>
    </message>
    <message>
        <source>, born in generation %L1</source>
        <translation>、第 %L1 世代生まれ</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>歩容</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Show the genes, the gait, the family and the audit of this body.</source>
        <translation>この体の遺伝子、歩き方、家系、監査を表示します。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::PopulationGrid</name>
    <message>
        <source>Rank %1: creature %2, %3. Newborn.</source>
        <translation>%1 位: 生物 %2、%3。新生個体です。</translation>
    </message>
    <message>
        <source>Rank %1: creature %2, %3. A survivor from generation %4.</source>
        <translation>%1 位: 生物 %2、%3。第 %4 世代からの生存個体です。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>集団</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::RaceWindow</name>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The table gives the metres that each body travels. The best of each column is in bold.</source>
        <translation>表は各体が進む距離（メートル）です。各列の最良値は太字です。</translation>
    </message>
    <message>
        <source>Add the Inspected Body</source>
        <translation>表示中の体を追加</translation>
    </message>
    <message>
        <source>Enter the body that the inspector shows.</source>
        <translation>インスペクターに表示されている体を出場させます。</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Enter the bodies of genome files, and the champions of saved runs.</source>
        <translation>ゲノムファイルの体と、保存した実行のチャンピオンを出場させます。</translation>
    </message>
    <message>
        <source>Open Genomes</source>
        <translation>ゲノムを開く</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Take the selected body out of the race.</source>
        <translation>選択した体をレースから外します。</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>表を保存…</translation>
    </message>
    <message>
        <source>Save the distances as CSV.</source>
        <translation>距離を CSV で保存します。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Terrains need strict physics.</source>
        <translation>地形には厳密な物理が必要です。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Where the race is run. Terrains take their size and seed from this run.</source>
        <translation>レースを行う場所です。地形の大きさとシードはこの実行のものを使います。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>A race has room for %L1 bodies, so the rest were left out.</source>
        <translation>レースに出られる体は %L1 体までなので、残りは除かれました。</translation>
    </message>
    <message>
        <source>%1 is in the race already.</source>
        <translation>%1 はすでにレースに出ています。</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>表の保存</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>表を保存できませんでした。</translation>
    </message>
    <message>
        <source>Trying the bodies…</source>
        <translation>体を試しています…</translation>
    </message>
    <message>
        <source>The race was not run.</source>
        <translation>レースは行われませんでした。</translation>
    </message>
    <message>
        <source>Add bodies to race them.</source>
        <translation>競走させる体を追加してください。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>体</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::ReplayBar</name>
    <message>
        <source>Play or pause the replay</source>
        <translation>再生または一時停止</translation>
    </message>
    <message>
        <source>Play or pause the replay. Evolution goes on behind it.</source>
        <translation>再生または一時停止します。その間も進化は続きます。</translation>
    </message>
    <message>
        <source>Replay time</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Go to any moment of the 15 s trial.</source>
        <translation>15 秒の試走の任意の時点へ移動します。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Replay speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>How fast the replay runs, against real time.</source>
        <translation>実時間に対する再生の速さです。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Reports</name>
    <message>
        <source>Creature %1, generation %2: %3</source>
        <translation>生物 %1、第 %2 世代: %3</translation>
    </message>
    <message>
        <source>It has no parents: it was drawn at random, or brought in.</source>
        <translation>親はいません。無作為に生成されたか、外から持ち込まれた個体です。</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>元の個体</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Largest differences from the first</source>
        <translation>最初の個体との主な違い</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Line of first parents</source>
        <translation>第 1 の親の系譜</translation>
    </message>
    <message>
        <source>As scored</source>
        <translation>採点時</translation>
    </message>
    <message>
        <source>Half the time step</source>
        <translation>時間刻み 2 分の 1</translation>
    </message>
    <message>
        <source>An eighth of the time step</source>
        <translation>時間刻み 8 分の 1</translation>
    </message>
    <message>
        <source>No muscle switching</source>
        <translation>筋肉の切り替えなし</translation>
    </message>
    <message>
        <source>Started 1 mm away</source>
        <translation>1 mm ずらして開始</translation>
    </message>
    <message>
        <source>Without grip</source>
        <translation>グリップなし</translation>
    </message>
    <message>
        <source>Spin gained in a vacuum</source>
        <translation>真空中で得た角運動量</translation>
    </message>
    <message>
        <source>%L1 kg m²/s</source>
        <translation>%L1 kg m²/s</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No parents of it are on record.</source>
        <translation>親の記録はありません。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Showcase</name>
    <message>
        <source>Latest champion</source>
        <translation>最新のチャンピオン</translation>
    </message>
    <message>
        <source>Inspected body</source>
        <translation>調べている体</translation>
    </message>
    <message>
        <source>Race the top ten</source>
        <translation>上位 10 体で競走</translation>
    </message>
    <message>
        <source>Race champions</source>
        <translation>チャンピオンで競走</translation>
    </message>
    <message>
        <source>Shown in the arena</source>
        <translation>アリーナの表示対象</translation>
    </message>
    <message>
        <source>Who is replayed in the arena.</source>
        <translation>アリーナで再生する個体を選びます。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Go back to the champion of any generation.</source>
        <translation>任意の世代のチャンピオンに戻ります。</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 世代</translation>
    </message>
    <message>
        <source>Generations, such as 0, 10, 50</source>
        <translation>世代（例: 0, 10, 50）</translation>
    </message>
    <message>
        <source>Generations to race</source>
        <translation>競走させる世代</translation>
    </message>
    <message>
        <source>Up to ten generations whose champions race under the present conditions. Empty spreads five over the run.</source>
        <translation>現在の条件でチャンピオンを競走させる世代を、最大 10 個指定します。空なら実行全体から均等に 5 つ選びます。</translation>
    </message>
    <message>
        <source>List up to ten generations from 0 to %1</source>
        <translation>0 から %1 までの世代を最大 10 個指定してください</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Under both physics</source>
        <translation>両方の物理で</translation>
    </message>
    <message>
        <source>Original physics</source>
        <translation>元の物理</translation>
    </message>
    <message>
        <source>Strict physics</source>
        <translation>厳密な物理</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Choose who is replayed and how fast, or start a race.</source>
        <translation>誰をどの速さで再生するかを選ぶか、レースを始めます。</translation>
    </message>
    <message>
        <source>Race the front</source>
        <translation>フロントで競走</translation>
    </message>
    <message>
        <source>Creature %1</source>
        <translation>生物 %1</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::SpeciesPanel</name>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>このグラフを SVG、PDF、PNG、CSV で保存するか、コピーします。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Shares of the body plans</source>
        <translation>体の型の割合</translation>
    </message>
    <message>
        <source>A body plan is a number of joints + a number of muscles.</source>
        <translation>体の型とは、関節の数 + 筋肉の数です。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::TerrainPen</name>
    <message>
        <source>The terrain was not changed.</source>
        <translation>地形は変更されませんでした。</translation>
    </message>
    <message>
        <source>Draw the terrain</source>
        <translation>地形の描画</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::TimingDiagram</name>
    <message>
        <source>Muscle timing</source>
        <translation>筋肉のタイミング</translation>
    </message>
    <message>
        <source>One cycle. Each bar is the time that a muscle is contracted; drag it to move its start.</source>
        <translation>1 サイクル分です。各バーは筋肉が収縮している時間を示し、ドラッグで開始時点を動かせます。</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 秒</translation>
    </message>
    <message>
        <source>contraction</source>
        <translation>収縮</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Move a contraction</source>
        <translation>収縮の移動</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::AncestorList</name>
    <message>
        <source>Ancestors</source>
        <translation>祖先</translation>
    </message>
    <message>
        <source>Choose an ancestor to see it in the tank, with the cells that changed at its birth marked.</source>
        <translation>祖先を選ぶと水槽で泳ぎ、誕生時に変わったセルに印が付きます。</translation>
    </message>
    <message>
        <source>Organism %L1, born at step %L2</source>
        <translation>個体 %L1、ステップ %L2 で誕生</translation>
    </message>
    <message>
        <source>Founder</source>
        <translation>始祖</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 世代</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::DuelWindow</name>
    <message>
        <source>%L1 (95 % interval: %L2 to %L3)</source>
        <translation>%L1（95 % 区間: %L2～%L3）</translation>
    </message>
    <message>
        <source>Share of the living</source>
        <translation>生存個体に占める割合</translation>
    </message>
    <message>
        <source>A dot is a repeat. A box is the mean with its 95 % interval.</source>
        <translation>点は 1 回の反復です。箱は平均とその 95 % 区間です。</translation>
    </message>
    <message>
        <source>Also without mutation</source>
        <translation>突然変異なしでも行う</translation>
    </message>
    <message>
        <source>Has it adapted? Forty of the living and forty opponents are sown in a fresh world, and their descendants are counted.</source>
        <translation>適応したでしょうか？生きている 40 体と相手の 40 体を新しい世界にまき、その子孫を数えます。</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>対決</translation>
    </message>
    <message>
        <source>An earlier moment of this run</source>
        <translation>この実行の以前の時点</translation>
    </message>
    <message>
        <source>The genome in the editor</source>
        <translation>エディターのゲノム</translation>
    </message>
    <message>
        <source>A saved run or genome file…</source>
        <translation>保存した実行またはゲノムファイル…</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Whom the living are set against.</source>
        <translation>生きている個体をだれと対決させるか。</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The run is replayed up to this step.</source>
        <translation>実行をこのステップまで再生します。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>How often the duel is held. More repeats narrow the interval.</source>
        <translation>対決の回数。反復が多いほど区間は狭くなります。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>How long each repeat lasts.</source>
        <translation>各反復の長さ。</translation>
    </message>
    <message>
        <source>Takes the run again without mutation, and holds the same duel. That shows what sorting the founders gains alone.</source>
        <translation>突然変異なしで実行をやり直し、同じ対決を行います。始祖のふるい分けだけで得られる分がわかります。</translation>
    </message>
    <message>
        <source>Start or cancel the duel. The world goes on meanwhile.</source>
        <translation>対決を開始または中止します。その間も世界は進みます。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>このグラフを SVG、PDF、PNG、CSV で保存するか、コピーします。</translation>
    </message>
    <message>
        <source>As it ran</source>
        <translation>実際の実行</translation>
    </message>
    <message>
        <source>Without mutation</source>
        <translation>突然変異なし</translation>
    </message>
    <message>
        <source>The duel was not held.</source>
        <translation>対決は行われませんでした。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Choose the Opponent</source>
        <translation>相手を選択</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>ステップ %L1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::EcosystemView</name>
    <message>
        <source>Follow a Typical Organism</source>
        <translation>典型的な個体を追跡</translation>
    </message>
    <message>
        <source>Release Organisms</source>
        <translation>個体を放す</translation>
    </message>
    <message>
        <source>Duel…</source>
        <translation>対決…</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>対決</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>放す</translation>
    </message>
    <message>
        <source>Duel: has the population adapted? (%1)</source>
        <translation>対決: 集団は適応したか？ (%1)</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>ゲノム</translation>
    </message>
    <message>
        <source>Ancestors</source>
        <translation>祖先</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家系</translation>
    </message>
    <message numerus="yes">
        <source>%Ln organism(s)</source>
        <translation>
            <numerusform>%Ln 個体</numerusform>
        </translation>
    </message>
    <message>
        <source>following number %L1, with an energy of %L2</source>
        <translation>%L1 番を追跡中、エネルギー %L2</translation>
    </message>
    <message>
        <source>births stopped</source>
        <translation>誕生は停止中</translation>
    </message>
    <message>
        <source>Births stopped at the limit of %L1 particles. They go on only as organisms die.</source>
        <translation>粒子 %L1 個の上限で誕生が止まりました。個体が死んだ分だけ再開します。</translation>
    </message>
    <message>
        <source>Life has died out.</source>
        <translation>生命は絶滅しました。</translation>
    </message>
    <message>
        <source>Sow New Founders</source>
        <translation>新しい始祖をまく</translation>
    </message>
    <message>
        <source>Sow new founders</source>
        <translation>新しい始祖をまく</translation>
    </message>
    <message>
        <source>There is no room for so many: the world is limited to %L1 particles.</source>
        <translation>そんなに多くは入りません。世界の粒子は %L1 個までです。</translation>
    </message>
    <message>
        <source>Release organisms</source>
        <translation>個体を放す</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::FamiliesPanel</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Design %L1</source>
        <translation>設計 %L1</translation>
    </message>
    <message>
        <source>Family %L1</source>
        <translation>家系 %L1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>このグラフを SVG、PDF、PNG、CSV で保存するか、コピーします。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家系</translation>
    </message>
    <message>
        <source>A family lies inside the one that it split from.</source>
        <translation>家系は、分かれる元になった家系の内側に描かれます。</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::GenomeCommands</name>
    <message>
        <source>Show Your &amp;Design</source>
        <translation>あなたの設計を表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Genome</source>
        <translation>ゲノムを開く</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save &amp;All the Living…</source>
        <translation>生きている全個体を保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Open a genome</source>
        <translation>ゲノムを開く</translation>
    </message>
    <message>
        <source>The editor shows the first of %L1 organisms.</source>
        <translation>エディターには %L1 個体のうち最初のものを表示しています。</translation>
    </message>
    <message>
        <source>Start a Run from Them</source>
        <translation>これらから実行を開始</translation>
    </message>
    <message>
        <source>Start from genomes</source>
        <translation>ゲノムから開始</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>it is not a genome file of an ecosystem</source>
        <translation>生態系のゲノムファイルではありません</translation>
    </message>
    <message>
        <source>The genomes were not saved.</source>
        <translation>ゲノムは保存されませんでした。</translation>
    </message>
    <message>
        <source>Life has died out.</source>
        <translation>生命は絶滅しました。</translation>
    </message>
    <message>
        <source>Save Genomes</source>
        <translation>ゲノムを保存</translation>
    </message>
    <message>
        <source>Genome file</source>
        <translation>ゲノムファイル</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::GenomePanel</name>
    <message>
        <source>Genome</source>
        <translation>ゲノム</translation>
    </message>
    <message>
        <source>Open, save, copy or paste a genome, or go back to your design.</source>
        <translation>ゲノムを開く、保存する、コピーする、貼り付ける、または自分の設計に戻ります。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Change the body, release copies of it, or open and save genomes.</source>
        <translation>体の変更、複製の放流、ゲノムの読み込みと保存を行います。</translation>
    </message>
    <message>
        <source>How many particles of this kind the body has.</source>
        <translation>体にこの種類の粒子がいくつあるか。</translation>
    </message>
    <message>
        <source>Change the body</source>
        <translation>体を変更</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>数</translation>
    </message>
    <message>
        <source>How many to release.</source>
        <translation>何体放すか。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>放す</translation>
    </message>
    <message>
        <source>Put organisms with this genome at random places in the world.</source>
        <translation>このゲノムをもつ個体を、世界のランダムな場所に放します。</translation>
    </message>
    <message>
        <source>Each row is moved by each column. Drag a cell.</source>
        <translation>行は列に動かされます。ドラッグで変更。</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::GenomeTable</name>
    <message>
        <source>Grazer A</source>
        <translation>採食 A</translation>
    </message>
    <message>
        <source>Grazer B</source>
        <translation>採食 B</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>よそ者</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::MeadowTools</name>
    <message>
        <source>Look Around</source>
        <translation>見回す</translation>
    </message>
    <message>
        <source>drag to pan, and click an organism to follow it</source>
        <translation>ドラッグで移動し、個体をクリックして追跡します</translation>
    </message>
    <message>
        <source>Add Food</source>
        <translation>餌を追加</translation>
    </message>
    <message>
        <source>fills the circle with food</source>
        <translation>円の中を餌で満たします</translation>
    </message>
    <message>
        <source>Clear Food</source>
        <translation>餌を除去</translation>
    </message>
    <message>
        <source>takes away the food in the circle</source>
        <translation>円の中の餌を取り除きます</translation>
    </message>
    <message>
        <source>Paint Ground</source>
        <translation>地面を塗る</translation>
    </message>
    <message>
        <source>sets how fast food grows back in the circle</source>
        <translation>円の中で餌が再生する速さを決めます</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>肥沃</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Barren</source>
        <translation>不毛</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Food grows back faster on rich ground, and never on barren ground.</source>
        <translation>餌は肥沃な地面では速く再生し、不毛な地面では再生しません。</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::Specimen</name>
    <message>
        <source>Your design</source>
        <translation>あなたの設計</translation>
    </message>
    <message>
        <source>Organism %L1, generation %L2</source>
        <translation>個体 %L1、第 %L2 世代</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::TankView</name>
    <message>
        <source>Tank</source>
        <translation>水槽</translation>
    </message>
    <message>
        <source>The genome above, alone and never hungry. With no strangers, the last column does nothing here.</source>
        <translation>上のゲノムが単独で泳ぎ、飢えることはありません。よそ者がいないので、最後の列はここでは働きません。</translation>
    </message>
    <message>
        <source>%L1 px/step</source>
        <translation>%L1 px/ステップ</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::AppletButtons</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Run a fresh flock.</source>
        <translation>新しい群れで実行します。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Pause the flock, or let it go on.</source>
        <translation>群れを一時停止、または続行します。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Open the Floy Control dialog.</source>
        <translation>「Floy コントロール」ダイアログを開きます。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Lengthen the delay between steps.</source>
        <translation>ステップ間の遅延を長くします。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Restore the default properties, with a fresh flock of locals.</source>
        <translation>プロパティを既定値に戻し、在来個体の新しい群れにします。</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>行動</translation>
    </message>
    <message>
        <source>Go to the next of Default, Calm, Busy and Frantic, with a fresh flock.</source>
        <translation>標準、穏やか、活発、狂乱を順に切り替え、新しい群れにします。</translation>
    </message>
    <message>
        <source>Strangers</source>
        <translation>よそ者</translation>
    </message>
    <message>
        <source>Turn one local into a stranger, in the corner. An evolving flock always has exactly one.</source>
        <translation>在来個体 1 匹をよそ者に変え、隅に置きます。進化する群れには、よそ者が常に 1 匹だけいます。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Play a tone when a Floy hits a wall.</source>
        <translation>Floy が壁に当たると音を鳴らします。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Behavior: %1</source>
        <translation>行動: %1</translation>
    </message>
    <message>
        <source>There can be no sound.</source>
        <translation>音を鳴らせません。</translation>
    </message>
    <message>
        <source>Change the Floys&apos; properties</source>
        <translation>Floy のプロパティの変更</translation>
    </message>
    <message>
        <source>Halt the flock, and clear it away. Undo brings it back.</source>
        <translation>群れを止めて消去します。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Shorten the delay between steps. After the shortest comes full speed.</source>
        <translation>ステップ間の遅延を短くします。最短の次は全速です。</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::FlockStall</name>
    <message>
        <source>The end of this arm&apos;s best run.</source>
        <translation>この実験群の最良の実行の最終状態です。</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::FloyInspector</name>
    <message>
        <source>Follow</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Floy</source>
        <translation>Floy</translation>
    </message>
    <message>
        <source>The number of the selected Floy. A click on a Floy selects it too.</source>
        <translation>選択中の Floy の番号です。Floy をクリックしても選択できます。</translation>
    </message>
    <message>
        <source>Keep the camera on the selected Floy. Zoom in to see it move with it.</source>
        <translation>選択中の Floy をカメラで追います。拡大すると、一緒に動く様子がわかります。</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>End this generation now.</source>
        <translation>この世代を今すぐ終えます。</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>かき混ぜる</translation>
    </message>
    <message>
        <source>Draw three in ten of all genes afresh.</source>
        <translation>全遺伝子の 3 割を引き直します。</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>遺伝子</translation>
    </message>
    <message>
        <source>This Floy</source>
        <translation>この Floy</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群れ</translation>
    </message>
    <message>
        <source>From %L1 to %L2, in steps of %L3.</source>
        <translation>%L1 から %L2 まで、%L3 刻み。</translation>
    </message>
    <message>
        <source>How this gene is spread over the flock. The line is the selected Floy, and the rings are its parents.</source>
        <translation>この遺伝子の群れの中での分布です。線は選択中の Floy、輪はその親を示します。</translation>
    </message>
    <message>
        <source>Change a gene</source>
        <translation>遺伝子の変更</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>在来個体</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>よそ者</translation>
    </message>
    <message>
        <source>Local, once a stranger</source>
        <translation>在来個体（元よそ者）</translation>
    </message>
    <message>
        <source>%1, energy %L2, heeding %3</source>
        <translation>%1、エネルギー %L2、注目先 %3</translation>
    </message>
    <message>
        <source>At (%1) px, moving (%2) px/step</source>
        <translation>位置 (%1) px、速度 (%2) px/ステップ</translation>
    </message>
    <message>
        <source>Click a Floy to see its state.</source>
        <translation>Floy をクリックすると状態を表示します。</translation>
    </message>
    <message>
        <source>Founder of family %1.</source>
        <translation>家系 %1 の始祖。</translation>
    </message>
    <message>
        <source>Family %1, child of Floys %2 and %3.</source>
        <translation>家系 %1、Floy %2 と %3 の子。</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Of middling speed</source>
        <translation>ふつうの速さ</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>%1. From afar it %2 and %3.</source>
        <translation>%1。離れているとき、%2、%3。</translation>
    </message>
    <message>
        <source>chases the stranger</source>
        <translation>よそ者を追い</translation>
    </message>
    <message>
        <source>ignores the stranger</source>
        <translation>よそ者を気にせず</translation>
    </message>
    <message>
        <source>flees the stranger</source>
        <translation>よそ者から逃げ</translation>
    </message>
    <message>
        <source>seeks its flockmates</source>
        <translation>仲間に近づきます</translation>
    </message>
    <message>
        <source>ignores its flockmates</source>
        <translation>仲間を気にしません</translation>
    </message>
    <message>
        <source>shuns its flockmates</source>
        <translation>仲間を避けます</translation>
    </message>
    <message>
        <source>Bites: %L1</source>
        <translation>かみつき：%L1 回</translation>
    </message>
    <message>
        <source>Its genes in Dolan&apos;s letters, from A for the lowest level: %1</source>
        <translation>Dolan の文字で書いた遺伝子（A が最低の段階）：%1</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>親: %1</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::FloysView</name>
    <message>
        <source>Floy</source>
        <translation>Floy</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln local(s)</source>
        <translation>
            <numerusform>在来個体 %Ln 匹</numerusform>
        </translation>
    </message>
    <message>
        <source>generation %L1</source>
        <translation>第 %L1 世代</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stranger(s)</source>
        <translation>
            <numerusform>よそ者 %Ln 匹</numerusform>
        </translation>
    </message>
    <message>
        <source>Behavior: %1</source>
        <translation>行動: %1</translation>
    </message>
    <message>
        <source>That ended the evolution. Undo brings it back.</source>
        <translation>この操作で進化が終了しました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::GenerationStrip</name>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>The thin line shows how far this generation has come. The coloured bar shows the share of each family, which is all the descendants of one founder.</source>
        <translation>細い線はこの世代の進み具合を示します。色の帯は各家系の割合で、家系とは 1 個体の始祖の子孫すべてです。</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 世代</translation>
    </message>
    <message>
        <source>Families: %L1</source>
        <translation>家系：%L1</translation>
    </message>
    <message>
        <source>Bites in the last generation: %L1</source>
        <translation>前の世代のかみつき：%L1 回</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::PropertiesDialog</name>
    <message>
        <source>Number of Floys:</source>
        <translation>Floy の数:</translation>
    </message>
    <message>
        <source>Acceleration:</source>
        <translation>加速度:</translation>
    </message>
    <message>
        <source>Attraction to Center:</source>
        <translation>中心への引力:</translation>
    </message>
    <message>
        <source>Max. Speed:</source>
        <translation>最高速度:</translation>
    </message>
    <message>
        <source>Bounce Speed:</source>
        <translation>跳ね返り速度:</translation>
    </message>
    <message>
        <source>Delay: (ms)</source>
        <translation>遅延（ミリ秒）:</translation>
    </message>
    <message>
        <source>Initial Speed:</source>
        <translation>初速:</translation>
    </message>
    <message>
        <source>Free Will Factor:</source>
        <translation>自由意志係数:</translation>
    </message>
    <message>
        <source>Neighbors:</source>
        <translation>隣の個体数:</translation>
    </message>
    <message>
        <source>Floy Control</source>
        <translation>Floy コントロール</translation>
    </message>
    <message>
        <source>Floy Properties</source>
        <translation>Floy のプロパティ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Go on as before.</source>
        <translation>これまでどおり続けます。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Start a fresh flock with these values.</source>
        <translation>これらの値で新しい群れを始めます。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Show the running values again.</source>
        <translation>実行中の値を表示し直します。</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Show Dolan&apos;s defaults.</source>
        <translation>Dolan の既定値を表示します。</translation>
    </message>
    <message>
        <source>Collision Distance: (px²)</source>
        <translation>衝突距離: (px²)</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::Tone</name>
    <message>
        <source>There is no audio device.</source>
        <translation>オーディオデバイスがありません。</translation>
    </message>
    <message>
        <source>This copy of Lifebench was built without Qt Multimedia.</source>
        <translation>この Lifebench は Qt Multimedia なしでビルドされています。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::AddressPicker</name>
    <message>
        <source>%1: one cell</source>
        <translation>%1: 1 つのセル</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>The parameter that differs between arms.</source>
        <translation>実験群ごとに変えるパラメーターです。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The cell&apos;s row, from 0: the species that is moved.</source>
        <translation>セルの行（0 から）で、動かされる側の種です。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The cell&apos;s column, from 0.</source>
        <translation>セルの列（0 から）です。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Analysis</name>
    <message>
        <source>there is no chart &quot;%1&quot;; this experiment has: %2</source>
        <translation>グラフ「%1」はありません。この実験にあるもの: %2</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1（暫定）</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>到達時間</translation>
    </message>
    <message>
        <source>Final values</source>
        <translation>最終値</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>選択圧</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>検定</translation>
    </message>
    <message>
        <source>the chart &quot;targets&quot; needs a --target, since these runs know no optimum</source>
        <translation>これらの実行には既知の最適値がないため、グラフ「targets」には --target が必要です</translation>
    </message>
    <message>
        <source>the chart &quot;pressure&quot; needs runs that evolve with diagnostics=true</source>
        <translation>グラフ「pressure」には、diagnostics=true で進化させた実行が必要です</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Fronts</source>
        <translation>フロント</translation>
    </message>
    <message>
        <source>Unseen ground</source>
        <translation>未知の場所</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>変更の前後</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ArmLimit</name>
    <message>
        <source>that makes %L1 arms, but Compare takes at most %L2; the command line takes more</source>
        <translation>実験群の数が %L1 になりますが、「比較」で扱えるのは %L2 までです。コマンドラインではさらに多く扱えます</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ArmsEditor</name>
    <message>
        <source>+ Arm</source>
        <translation>+ 実験群</translation>
    </message>
    <message>
        <source>Add an arm, as a copy of the last.</source>
        <translation>最後の実験群をコピーして、実験群を追加します。</translation>
    </message>
    <message>
        <source>Name of arm %1</source>
        <translation>実験群 %1 の名前</translation>
    </message>
    <message>
        <source>Name of the arm</source>
        <translation>実験群の名前</translation>
    </message>
    <message>
        <source>If it is empty, the arm is named after its settings.</source>
        <translation>空なら、設定に基づく名前になります。</translation>
    </message>
    <message>
        <source>+ Setting</source>
        <translation>+ 設定</translation>
    </message>
    <message>
        <source>Let this arm set one more parameter.</source>
        <translation>この実験群で設定するパラメーターを 1 つ増やします。</translation>
    </message>
    <message>
        <source>Remove this arm.</source>
        <translation>この実験群を削除します。</translation>
    </message>
    <message>
        <source>Remove this setting.</source>
        <translation>この設定を削除します。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ChampionFigures</name>
    <message>
        <source>At home</source>
        <translation>育った場所</translation>
    </message>
    <message>
        <source>On unseen ground</source>
        <translation>未知の場所で</translation>
    </message>
    <message>
        <source>Each dot is a run&apos;s champion, by “%1” where it was bred and by the median of its tests. On the line, it lost nothing.</source>
        <translation>各点は実行のチャンピオンで、育った場所での「%1」とテストの中央値を表します。線上なら何も失っていません。</translation>
    </message>
    <message>
        <source>%1 at home, %2 in the tests</source>
        <translation>育った場所で %1、テストで %2</translation>
    </message>
    <message>
        <source>%1, repeat %2: %3
Click to open this run.</source>
        <translation>%1、反復 %2: %3
クリックするとこの実行を開きます。</translation>
    </message>
    <message>
        <source>Half of %1 reach each point of an arm&apos;s line in both of the first two objectives. Bands span the quartiles.</source>
        <translation>%1の半数が、最初の二つの目的の両方で実験群の線の各点に達します。帯は四分位の範囲です。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ChartPage</name>
    <message>
        <source>Choose the arms that the charts show.</source>
        <translation>グラフに表示する実験群を選びます。</translation>
    </message>
    <message>
        <source>Choose the panels that the charts show.</source>
        <translation>グラフに表示するパネルを選びます。</translation>
    </message>
    <message>
        <source>Choose the arms whose best runs are shown side by side.</source>
        <translation>最良の実行を並べて表示する実験群を選びます。</translation>
    </message>
    <message>
        <source>Log x</source>
        <translation>X 対数</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Y 対数</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>グラフを出力…</translation>
    </message>
    <message>
        <source>Save or copy this figure as it is shown, over a preview.</source>
        <translation>プレビューを見ながら、この図を表示どおりに保存またはコピーします。</translation>
    </message>
    <message>
        <source>X axis: %1</source>
        <translation>X 軸: %1</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>評価回数</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 軸</translation>
    </message>
    <message>
        <source>Methods score different numbers of individuals in a generation, so evaluations are the fair axis.</source>
        <translation>1 世代で採点する個体数は方法によって異なるため、評価回数を軸にするのが公平です。</translation>
    </message>
    <message>
        <source>Give the horizontal axis a logarithmic scale.</source>
        <translation>横軸を対数目盛にします。</translation>
    </message>
    <message>
        <source>Give the axis of the values a logarithmic scale.</source>
        <translation>値の軸を対数目盛にします。</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>実験群</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>The champions cannot be shown.</source>
        <translation>チャンピオンを表示できません。</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>対数目盛</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ColumnPicker</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>実験群</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>対応</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>What this column means.</source>
        <translation>この列の意味。</translation>
    </message>
    <message>
        <source>Choose at most one column each for Arm, Pair and Time</source>
        <translation>「実験群」「対応」「時間」には、それぞれ 1 列までを選んでください</translation>
    </message>
    <message>
        <source>Choose one column for Arm and one for Value, or else a Value column for each arm</source>
        <translation>「実験群」と「値」に 1 列ずつ選ぶか、実験群ごとに「値」の列を選んでください</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::CompareWindow</name>
    <message>
        <source>Compare – Lifebench</source>
        <translation>比較 – Lifebench</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>実験を開く</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Keep the experiment, with its finished runs, in a folder of your choice.</source>
        <translation>実験を、完了した実行とともに任意のフォルダーに保存します。</translation>
    </message>
    <message>
        <source>Export All…</source>
        <translation>すべて出力…</translation>
    </message>
    <message>
        <source>Write every chart, the tables, the champions and an HTML report into a folder.</source>
        <translation>すべてのグラフ、表、チャンピオン、HTML レポートをフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>The experiment was not opened.</source>
        <translation>実験を開けませんでした。</translation>
    </message>
    <message>
        <source>Another is running; cancel it first</source>
        <translation>別の実験が実行中です。先にキャンセルしてください</translation>
    </message>
    <message>
        <source>The experiment was not saved.</source>
        <translation>実験を保存できませんでした。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Making the run again…</source>
        <translation>実行を再現しています…</translation>
    </message>
    <message>
        <source>The run was not opened.</source>
        <translation>実行を開けませんでした。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Experiment</source>
        <translation>実験のフォルダーを選択</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Export</source>
        <translation>エクスポート先のフォルダーを選択</translation>
    </message>
    <message>
        <source>Names…</source>
        <translation>名前…</translation>
    </message>
    <message>
        <source>Give the arms and panels names of your own.</source>
        <translation>実験群とパネルに好きな名前を付けます。</translation>
    </message>
    <message>
        <source>The main window now shows another world than the form.</source>
        <translation>メインウィンドウには現在、フォームとは別の世界が表示されています。</translation>
    </message>
    <message>
        <source>Take That World</source>
        <translation>その世界を使う</translation>
    </message>
    <message>
        <source>The world was not taken.</source>
        <translation>世界を取り込めませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln arm(s) below no longer match the form, starting with %1.</source>
        <translation>
            <numerusform>下の実験群のうち、%1 をはじめ %Ln 個がフォームの内容と一致しなくなりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the Form</source>
        <translation>フォームを復元</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>実験例</translation>
    </message>
    <message>
        <source>Experiments that are ready to start.</source>
        <translation>すぐに開始できる実験です。</translation>
    </message>
    <message>
        <source>The names were not saved.</source>
        <translation>名前を保存できませんでした。</translation>
    </message>
    <message>
        <source>These results no longer match the form. They stay saved when you start anew.</source>
        <translation>この結果はフォームと一致しなくなりました。新しく開始しても保存されたままです。</translation>
    </message>
    <message>
        <source>A Table from Elsewhere…</source>
        <translation>外部の表…</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>表を開く</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat);;All files (*)</source>
        <translation>表 (*.csv *.tsv *.txt *.dat);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Judge results that another program made, by themselves or beside the experiment.</source>
        <translation>ほかのプログラムの結果を、単独で、または実験と並べて判定します。</translation>
    </message>
    <message>
        <source>Open the experiment.json of an experiment, or a table of results from elsewhere.</source>
        <translation>実験の experiment.json、または外部の結果の表を開きます。</translation>
    </message>
    <message>
        <source>Experiments and tables (*.json *.csv *.tsv *.txt *.dat);;All files (*)</source>
        <translation>実験と表 (*.json *.csv *.tsv *.txt *.dat);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The table was not opened.</source>
        <translation>表を開けませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::CourseFigures</name>
    <message>
        <source>Evaluations</source>
        <translation>評価回数</translation>
    </message>
    <message>
        <source>Lines are medians of %1, and bands span the quartiles.</source>
        <translation>線は%1の中央値、帯は四分位範囲です。</translation>
    </message>
    <message>
        <source>The share of %1 that had reached the target (%2: %3).</source>
        <translation>%1のうち、目標（%2: %3）に到達済みのものの割合です。</translation>
    </message>
    <message>
        <source>The share of %1 that had found the optimum.</source>
        <translation>%1のうち、最適値を発見済みのものの割合です。</translation>
    </message>
    <message>
        <source>Runs at the target</source>
        <translation>目標に到達した実行</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::DesignEditor</name>
    <message>
        <source>List the Arms Freely</source>
        <translation>実験群を自由に並べる</translation>
    </message>
    <message>
        <source>Turn what is compared into a list of arms, each with any settings of its own.</source>
        <translation>比較の内容を、それぞれ自由に設定できる実験群のリストに変えます。</translation>
    </message>
    <message>
        <source>+ Parameter</source>
        <translation>+ パラメーター</translation>
    </message>
    <message>
        <source>Vary one more parameter. Every combination becomes an arm, and the first one is what is compared.</source>
        <translation>変化させるパラメーターを 1 つ増やします。すべての組み合わせが実験群になり、比較の対象は最初のパラメーターです。</translation>
    </message>
    <message>
        <source>Its values were not taken over.</source>
        <translation>値を引き継げませんでした。</translation>
    </message>
    <message>
        <source>Test under other values of a parameter. Every combination is one test.</source>
        <translation>パラメーターの別の値でテストします。組み合わせごとに一つのテストになります。</translation>
    </message>
    <message>
        <source>Each run&apos;s champion is scored again on ground that it was not bred on.</source>
        <translation>各実行のチャンピオンを、育っていない場所でもう一度採点します。</translation>
    </message>
    <message>
        <source>there can be only one list of arms, and one of panels</source>
        <translation>実験群のリストとパネルのリストは一つずつしか置けません</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ExperimentFiles</name>
    <message>
        <source>%1: it is not an experiment</source>
        <translation>%1: 実験ではありません</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>エクスポートに失敗しました。</translation>
    </message>
    <message>
        <source>%1: it is neither an experiment nor a table with a header</source>
        <translation>%1: 実験でも、見出し行のある表でもありません</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ExperimentKeeper</name>
    <message>
        <source>The experiment has stopped.</source>
        <translation>実験が停止しました。</translation>
    </message>
    <message>
        <source>The results were not analysed.</source>
        <translation>結果を分析できませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::FactorEditor</name>
    <message>
        <source>These values</source>
        <translation>値を列挙</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Form of the values</source>
        <translation>値の指定方法</translation>
    </message>
    <message>
        <source>List the values one by one, or give a range.</source>
        <translation>値を 1 つずつ並べるか、範囲を指定します。</translation>
    </message>
    <message>
        <source>Stop varying this parameter.</source>
        <translation>このパラメーターを変化させるのをやめます。</translation>
    </message>
    <message>
        <source>Include this value.</source>
        <translation>この値を含めます。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>刻み</translation>
    </message>
    <message>
        <source>+ Value</source>
        <translation>+ 値</translation>
    </message>
    <message>
        <source>Add a value.</source>
        <translation>値を追加します。</translation>
    </message>
    <message>
        <source>− Value</source>
        <translation>− 値</translation>
    </message>
    <message>
        <source>Remove the last value.</source>
        <translation>最後の値を削除します。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::FairnessTicks</name>
    <message>
        <source>Tune each method first</source>
        <translation>先に各手法を調整する</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>回</translation>
    </message>
    <message>
        <source>A new landscape in each repeat</source>
        <translation>反復ごとに新しい地形</translation>
    </message>
    <message>
        <source>Stop when it is clear</source>
        <translation>はっきりしたら止める</translation>
    </message>
    <message>
        <source>Give every arm the same number of runs, on other seeds, to find its best settings.</source>
        <translation>最良の設定を探すため、どの実験群にも別のシードで同じ回数の実行を与えます。</translation>
    </message>
    <message>
        <source>Tuning runs</source>
        <translation>調整の実行回数</translation>
    </message>
    <message>
        <source>How many runs each arm is tuned with.</source>
        <translation>各実験群の調整に使う実行の回数です。</translation>
    </message>
    <message>
        <source>Each repeat gets its own instance or terrain, which is the same in every arm.</source>
        <translation>反復ごとに別のインスタンスまたは地形を使います。どの実験群でも同じです。</translation>
    </message>
    <message>
        <source>Add repeats in stages, until each panel has one clear winner or all repeats are made.</source>
        <translation>各パネルの勝者が一つに決まるか、すべての反復が終わるまで、段階的に反復を増やします。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::FixedWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · %L2 more settings</source>
        <translation>%1 · ほか %L2 件の設定</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::NamesDialog</name>
    <message>
        <source>Names of the Arms</source>
        <translation>実験群の名前</translation>
    </message>
    <message>
        <source>Leave it empty for the usual name.</source>
        <translation>空なら通常の名前になります。</translation>
    </message>
    <message>
        <source>These names appear in figures, tables and the verdict. CSV files keep the labels on the left.</source>
        <translation>これらの名前は図、表、判定に使われます。CSV ファイルでは左側のラベルのままです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes twice, so the two could not be told apart.</source>
        <translation>「%1」が重複しているため、2 つを区別できなくなります。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::OutcomeFigures</name>
    <message>
        <source>The target is %1: %2.</source>
        <translation>目標は「%1: %2」です。</translation>
    </message>
    <message>
        <source>The target is the optimum.</source>
        <translation>目標は最適値です。</translation>
    </message>
    <message>
        <source>Runs that never got there count as ∞.</source>
        <translation>到達しなかった実行は ∞ として数えます。</translation>
    </message>
    <message>
        <source>%1, repeat %2: %3
Click to open this run.</source>
        <translation>%1、反復 %2: %3
クリックするとこの実行を開きます。</translation>
    </message>
    <message>
        <source>Boxes show the median and quartiles of %1, whiskers reach up to 1.5 boxes further, and each dot is a run.</source>
        <translation>箱は%1の中央値と四分位数を示し、ひげはそこから箱の長さの最大 1.5 倍まで伸びます。各点は 1 回の実行です。</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均順位</translation>
    </message>
    <message>
        <source>Small dots are runs, and large dots are medians of %1.</source>
        <translation>小さな点は各実行、大きな点は%1の中央値です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lines are medians of %1, and bands span the quartiles.</source>
        <translation>線は%1の中央値、帯は四分位範囲です。</translation>
    </message>
    <message>
        <source>Each cell is the median of %1.</source>
        <translation>各セルは%1の中央値です。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Numbers at ∞ count the runs that never got there, in bold if the median is among them.</source>
        <translation>∞ の数字は到達しなかった実行の数で、中央値がそこに含まれる場合は太字です。</translation>
    </message>
    <message>
        <source>Ranked by %1; 1 is best. A bar joins arms that Nemenyi&apos;s test cannot tell apart at the %2 % level.</source>
        <translation>%1による順位で、1 が最良です。Nemenyi 検定（有意水準 %2 %）で区別できない実験群を線で結んでいます。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::OutsidePanel</name>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Choose again how the table is read.</source>
        <translation>表の読み方を選び直します。</translation>
    </message>
    <message>
        <source>Close the Table</source>
        <translation>表を閉じる</translation>
    </message>
    <message>
        <source>Show the experiment by itself again.</source>
        <translation>実験だけの表示に戻します。</translation>
    </message>
    <message>
        <source>Results from elsewhere</source>
        <translation>外部の結果</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Panels</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 回の実行</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 runs</source>
        <translation>%L1～%L2 回の実行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>never</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>the runs</source>
        <translation>各実行</translation>
    </message>
    <message>
        <source>From %1. Arms: %2. Runs: %3.</source>
        <translation>%1 より。実験群: %2。実行: %3。</translation>
    </message>
    <message>
        <source>They are tested in pairs.</source>
        <translation>対応ありで検定します。</translation>
    </message>
    <message>
        <source>They are tested unpaired.</source>
        <translation>対応なしで検定します。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>大きいほど良い値です。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>小さいほど良い値です。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::QuestionBar</name>
    <message>
        <source>Final value</source>
        <translation>最終値</translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation>目標への到達時間</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>What the arms are judged by. Changing it needs no new runs.</source>
        <translation>実験群を判定する基準です。変更しても新たな実行は不要です。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Whether the arms are ranked by where they end, or by how soon they reach the target.</source>
        <translation>実験群の順位を、最終値で付けるか、目標に到達する早さで付けるかを決めます。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>A value of the metric that counts as a success. It adds the success rate and the expected running time.</source>
        <translation>成功とみなす指標の値です。成功率と期待実行時間が追加されます。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>対照群</translation>
    </message>
    <message>
        <source>Test the other arms only against this one, which needs fewer repeats than testing all pairs.</source>
        <translation>ほかの実験群を、この実験群とだけ比べて検定します。すべてのペアを検定するより少ない反復で済みます。</translation>
    </message>
    <message>
        <source>None: all pairs</source>
        <translation>なし: すべてのペア</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>最適値</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The target must be a number, or empty.</source>
        <translation>目標は数値にするか、空にしてください。</translation>
    </message>
    <message>
        <source>No optimum is known, so type the value that counts as a success. About half of the runs reach %1.</source>
        <translation>最適値が不明なため、成功とみなす値を入力してください。実行の約半数が %1 に達しています。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Report</name>
    <message>
        <source>Each arm ran %L1 times, to %L2 evaluations.</source>
        <translation>各実験群を %L1 回、それぞれ評価 %L2 回まで実行しました。</translation>
    </message>
    <message>
        <source>Each arm ran %L1 times, for %L2 steps.</source>
        <translation>各実験群を %L1 回、それぞれ %L2 ステップ実行しました。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Value, where an arm does not set it</source>
        <translation>値（実験群で設定しない場合）</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>From the experiment&apos;s seed, %1, repeat 0 gets the seed %2, and each further repeat the next, up to %3. The engine revision is %4.</source>
        <translation>実験のシード %1 から、反復 0 にはシード %2 を、以降の反復には順に次の値を %3 まで割り当てます。エンジンのリビジョンは %4 です。</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>再現するには</translation>
    </message>
    <message>
        <source>Notes of the preset</source>
        <translation>プリセットのメモ</translation>
    </message>
    <message>
        <source>A repeat has the same seed in every arm.</source>
        <translation>同じ反復には、どの実験群でも同じシードを使います。</translation>
    </message>
    <message>
        <source>The arms are compared on &quot;%1&quot;, where higher is better.</source>
        <translation>実験群は「%1」で比較します。大きいほど良い値です。</translation>
    </message>
    <message>
        <source>The arms are compared on &quot;%1&quot;, where lower is better.</source>
        <translation>実験群は「%1」で比較します。小さいほど良い値です。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ResultsPanel</name>
    <message>
        <source>The results will appear here as the runs finish.</source>
        <translation>実行が終わるにつれて、ここに結果が表示されます。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Figures and tables</source>
        <translation>図と表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::SetupPanel</name>
    <message>
        <source>Audit each champion at h/8</source>
        <translation>各チャンピオンを h/8 で監査</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The title of the charts and the report.</source>
        <translation>グラフとレポートのタイトルです。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>What is run. Choosing a model takes its settings as they now stand in the main window.</source>
        <translation>実行する対象です。モデルを選ぶと、メインウィンドウでの現在の設定を取り込みます。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>Runs of each arm. A large effect is found about one time in three with 10, and five times in six with 30.</source>
        <translation>各実験群の実行回数です。大きな効果を検出できるのは、10 回ならおよそ 3 回に 1 回、30 回なら 6 回に 5 回です。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>How long each run lasts.</source>
        <translation>各実行の長さです。</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>予算の単位</translation>
    </message>
    <message>
        <source>Evaluations are the fair unit for selection methods, which score different numbers of individuals in a generation.</source>
        <translation>1 世代で採点する個体数は選択方法によって異なるため、評価回数を単位にするのが公平です。</translation>
    </message>
    <message>
        <source>Score each run&apos;s champion again at an eighth of the time step, to see how much of its result is real.</source>
        <translation>各実行のチャンピオンを 8 分の 1 の時間刻みで採点し直し、成績のどれだけが本物かを調べます。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>変えるもの</translation>
    </message>
    <message>
        <source>%1, as now in the main window</source>
        <translation>%1（メインウィンドウの現在の設定）</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>評価回数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The seeds of all repeats follow from this one.</source>
        <translation>すべての反復のシードは、この値から決まります。</translation>
    </message>
    <message>
        <source>What is fixed</source>
        <translation>固定するもの</translation>
    </message>
    <message>
        <source>Every run starts from the same given genomes.</source>
        <translation>どの実行も、与えられた同じゲノムから始まります。</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>テスト条件</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ShownVerdict</name>
    <message>
        <source>Median (quartiles)</source>
        <translation>中央値（四分位数）</translation>
    </message>
    <message>
        <source>Median (quartiles), %1</source>
        <translation>中央値（四分位数）、%1</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均順位</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Arms that share a letter cannot be told apart.</source>
        <translation>同じ文字を持つ実験群は区別できません。</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功数</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::StartPanel</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Make the runs that are missing, or pause. The main window stays usable meanwhile.</source>
        <translation>足りない実行を行うか、一時停止します。その間もメインウィンドウは使えます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stop. The finished runs are kept, and it can be resumed.</source>
        <translation>停止します。完了した実行は残り、あとで再開できます。</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>完了した実行</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>実行 %v / %m</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>拡張</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行しています…</translation>
    </message>
    <message>
        <source>Running: %1.</source>
        <translation>実行中: %1。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>All runs are saved; File &gt; Open Recent finds them again. More repeats or arms run only what is missing.</source>
        <translation>すべての実行は保存済みで、「ファイル &gt; 最近使ったファイル」から再び開けます。反復や実験群を増やすと、足りない分だけを実行します。</translation>
    </message>
    <message>
        <source>All of these runs have been made. Apply leaves out the others, which stay saved.</source>
        <translation>これらの実行はすべて完了しています。「適用」を押すとほかの実行は除外されますが、保存されたままです。</translation>
    </message>
    <message>
        <source>Arms: %L1. Runs: %L2.</source>
        <translation>実験群: %L1。実行: %L2。</translation>
    </message>
    <message>
        <source>Runs kept: %L1. Runs to make: %L2.</source>
        <translation>引き継ぐ実行: %L1。これから行う実行: %L2。</translation>
    </message>
    <message>
        <source>This design needs at least %L1 repeats.</source>
        <translation>この計画には少なくとも %L1 回の反復が必要です。</translation>
    </message>
    <message>
        <source>It should take %1.</source>
        <translation>所要時間の見込みは%1です。</translation>
    </message>
    <message>
        <source>Timing a few runs…</source>
        <translation>いくつかの実行で時間を計っています…</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>調整中…</translation>
    </message>
    <message>
        <source>Tuning, and then running: %1.</source>
        <translation>調整してから実行します: %1。</translation>
    </message>
    <message>
        <source>Tuning adds up to %L1 runs.</source>
        <translation>調整で最大 %L1 回の実行が加わります。</translation>
    </message>
    <message>
        <source>If it goes on to the limit, it should take %1.</source>
        <translation>上限まで続けた場合の所要時間は%1です。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TableDialog</name>
    <message>
        <source>Arm</source>
        <translation>実験群</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Each row is a pair</source>
        <translation>各行を対応する組とする</translation>
    </message>
    <message>
        <source>An empty cell is a failed run</source>
        <translation>空のセルは失敗した実行</translation>
    </message>
    <message>
        <source>Compare the Results in %1</source>
        <translation>%1 の結果を比較</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>What each column means</source>
        <translation>各列の意味</translation>
    </message>
    <message>
        <source>Arm names what is compared, and Value holds its result; with no Arm, each Value column is an arm. Runs with the same Pair, such as a seed or a task, are tested against each other. Each Panel is judged by itself, and Time makes curves.</source>
        <translation>「実験群」は比較するものの名前、「値」はその結果です。「実験群」の列がなければ、「値」の各列が実験群になります。「対応」（シードや課題など）が同じ実行どうしを検定します。「パネル」は個別に判定し、「時間」は曲線を作ります。</translation>
    </message>
    <message>
        <source>What will be compared</source>
        <translation>比較する内容</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Which way the values are better.</source>
        <translation>値がどちら向きなら良いか。</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>高いほど良い</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>低いほど良い</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>反復回数</translation>
    </message>
    <message>
        <source>How the runs of an arm in one task become one value, for the ranking over all tasks.</source>
        <translation>全課題の順位を出すとき、1 つの課題での実験群の実行をどう 1 つの値にまとめるか。</translation>
    </message>
    <message>
        <source>A task counts by its median</source>
        <translation>課題ごとに中央値を使う</translation>
    </message>
    <message>
        <source>A task counts by its mean</source>
        <translation>課題ごとに平均値を使う</translation>
    </message>
    <message>
        <source>Letter case</source>
        <translation>大文字と小文字</translation>
    </message>
    <message>
        <source>What becomes of names that differ only in letter case.</source>
        <translation>大文字と小文字だけが違う名前の扱い。</translation>
    </message>
    <message>
        <source>Letter case must agree</source>
        <translation>大文字と小文字の一致が必要</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>大文字と小文字を区別しない</translation>
    </message>
    <message>
        <source>Letter case tells names apart</source>
        <translation>大文字と小文字で名前を区別する</translation>
    </message>
    <message>
        <source>The values in one row come from one task or seed.</source>
        <translation>同じ行の値は、同じ課題またはシードのものです。</translation>
    </message>
    <message>
        <source>It counts as the worst value, and is not left out.</source>
        <translation>除外せず、最悪の値として数えます。</translation>
    </message>
    <message>
        <source>Add its arms to the experiment, unpaired, as values of “%1”</source>
        <translation>この表の実験群を「%1」の値として、対応なしで実験に加える</translation>
    </message>
    <message>
        <source>The names of its panels must be those of the experiment.</source>
        <translation>パネルの名前は実験のものと同じである必要があります。</translation>
    </message>
    <message>
        <source>There is only one arm, and so nothing to compare</source>
        <translation>実験群が 1 つしかないため、比較できません</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>表を読み込み中…</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TablePage</name>
    <message>
        <source>Double-click an arm to open its best run.</source>
        <translation>実験群をダブルクリックすると、その最良の実行を開きます。</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>表をエクスポート…</translation>
    </message>
    <message>
        <source>Save this table for LaTeX as it is shown, or its numbers as CSV.</source>
        <translation>この表を表示どおりに LaTeX 用に保存するか、数値を CSV として保存します。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>A click on the head of a column sorts by it, and Ctrl+C copies the table.</source>
        <translation>列の見出しをクリックするとその列で並べ替え、Ctrl+C で表をコピーします。</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>表の保存</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX 表</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>表を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TickMenu</name>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Tick every entry.</source>
        <translation>すべての項目にチェックを付けます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>すべて解除</translation>
    </message>
    <message>
        <source>Clear every tick.</source>
        <translation>すべてのチェックを外します。</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1: %L2 / %L3</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TuningFigures</name>
    <message>
        <source>%1, %2 %3: %4</source>
        <translation>%1、%2 %3: %4</translation>
    </message>
    <message>
        <source>Each dot is a candidate, at its median in the first round; the large ones were chosen. Their other settings differ too.</source>
        <translation>各点は候補で、第一ラウンドの中央値を表します。大きな点が選ばれたものです。ほかの設定も候補ごとに異なります。</translation>
    </message>
    <message>
        <source>Both have the same seeds, which tuning never saw.</source>
        <translation>どちらも同じシードで、調整には使われていません。</translation>
    </message>
    <message>
        <source>%1, tuned</source>
        <translation>%1、調整あり</translation>
    </message>
    <message>
        <source>%1, untuned</source>
        <translation>%1、調整なし</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ValueEditor</name>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>テキストとしてコピー</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::DiagnosisPanel</name>
    <message>
        <source>Diagnosis</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Diagnosis (%1)</source>
        <translation>診断（%1）</translation>
    </message>
    <message>
        <source>Apply this cure. Undo takes it back.</source>
        <translation>この対策を適用します。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>Watching the world. Its motion is judged once it has run undisturbed for %1 samples.</source>
        <translation>世界を観察しています。手を加えずに %1 サンプル分実行すると、動きを判定します。</translation>
    </message>
    <message>
        <source>None of the usual faults shows in this world.</source>
        <translation>この世界には、よくある問題は見られません。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::ForcePlot</name>
    <message>
        <source>Force against distance</source>
        <translation>力と距離の関係</translation>
    </message>
    <message>
        <source>The force on the selected cell&apos;s row species against its distance from the column species. The dashed line is the same pair the other way round.</source>
        <translation>選択したセルの行の種が受ける力を、列の種からの距離に対して示します。破線は同じペアの逆向きです。</translation>
    </message>
    <message>
        <source>attract</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>repel</source>
        <translation>斥力</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::GeneratorMenu</name>
    <message>
        <source>Generate: %1</source>
        <translation>生成: %1</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Fill the rules in a classic way, or draw a whole world from a recipe.</source>
        <translation>定番の方法でルールを埋めるか、レシピから世界全体を作ります。</translation>
    </message>
    <message>
        <source>CodeParade&apos;s recipes</source>
        <translation>CodeParade のレシピ</translation>
    </message>
    <message>
        <source>Restarts with a new world of %1 species and %2 particles, under CodeParade&apos;s physics.</source>
        <translation>CodeParade の物理で、%1 種・%2 粒子の新しい世界を最初から始めます。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::HandTools</name>
    <message>
        <source>drag to pan, and click a particle to follow it</source>
        <translation>ドラッグで移動し、粒子をクリックすると追跡します</translation>
    </message>
    <message>
        <source>Follow a Cluster</source>
        <translation>クラスターを追跡</translation>
    </message>
    <message>
        <source>click one, and the camera stays with it</source>
        <translation>クリックしたクラスターをカメラが追い続けます</translation>
    </message>
    <message>
        <source>Repel</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>hold the button to push particles away while the world runs</source>
        <translation>実行中にボタンを押し続けると、粒子を押しのけます</translation>
    </message>
    <message>
        <source>Attract</source>
        <translation>引き寄せ</translation>
    </message>
    <message>
        <source>hold the button to draw particles in while the world runs</source>
        <translation>実行中にボタンを押し続けると、粒子を引き寄せます</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>each click adds %1 particles</source>
        <translation>クリックごとに粒子を %1 個追加します</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>removes the particles in the circle</source>
        <translation>円の中の粒子を取り除きます</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種</translation>
    </message>
    <message>
        <source>The species to add.</source>
        <translation>追加する種です。</translation>
    </message>
    <message>
        <source>Random species</source>
        <translation>ランダムな種</translation>
    </message>
    <message>
        <source>Add particles</source>
        <translation>粒子の追加</translation>
    </message>
    <message>
        <source>Erase particles</source>
        <translation>粒子の消去</translation>
    </message>
    <message>
        <source>Look Around</source>
        <translation>見回す</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::MatrixClipboard</name>
    <message>
        <source>a block of %1 x %2 cells does not fit at row %3, column %4</source>
        <translation>%1 x %2 セルのブロックは、行 %3、列 %4 の位置に収まりません</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>the clipboard holds %1 x %2 cells; select where they should go</source>
        <translation>クリップボードには %1 x %2 のセルがあります。貼り付け先を選択してください</translation>
    </message>
    <message>
        <source>the clipboard holds %1 x %2 cells, which is not a square table; to paste them as a block, first select one of that shape</source>
        <translation>クリップボードの %1 x %2 のセルは正方形の表ではありません。ブロックとして貼り付けるには、先に同じ形の範囲を選択してください</translation>
    </message>
    <message>
        <source>the clipboard holds no preset of particles; save it as a file, and open that</source>
        <translation>クリップボードに粒子のプリセットがありません。ファイルに保存してから開いてください</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::MatrixModel</name>
    <message>
        <source>%1 feels %2 within %3 px</source>
        <translation>%1は %3 px 以内の%2を感じます</translation>
    </message>
    <message>
        <source>%1 is pushed away by %2 within %3 px</source>
        <translation>%1は %3 px 以内で%2に押しのけられます</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::MatrixPanel</name>
    <message>
        <source>Table shown</source>
        <translation>表示する表</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Draw every cell afresh</source>
        <translation>すべてのセルを引き直します</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>対称化</translation>
    </message>
    <message>
        <source>Give each pair the mean of its two cells, so that nothing chases</source>
        <translation>各ペアを 2 つのセルの平均にして、追いかけが起きないようにします</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>転置</translation>
    </message>
    <message>
        <source>Swap rows and columns, so that the chaser becomes the chased</source>
        <translation>行と列を入れ替え、追う側と追われる側を逆にします</translation>
    </message>
    <message>
        <source>Negate</source>
        <translation>符号反転</translation>
    </message>
    <message>
        <source>Turn attraction into repulsion, and back</source>
        <translation>引力と斥力を入れ替えます</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Copy, paste, load or save the table.</source>
        <translation>表のコピー、貼り付け、読み込み、保存をします。</translation>
    </message>
    <message>
        <source>&amp;Copy Selection</source>
        <translation>選択範囲をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Table with &amp;Names</source>
        <translation>名前付きで表をコピー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Load from File…</source>
        <translation>ファイルから読み込む(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>CSV として保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>表の保存</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>表を保存できませんでした。</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>Load Table</source>
        <translation>表の読み込み</translation>
    </message>
    <message>
        <source>The table was not loaded.</source>
        <translation>表を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1の読み込み</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Species</source>
        <translation>種の名前の変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>色(&amp;C)…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Set every cell to 0</source>
        <translation>すべてのセルを 0 にします</translation>
    </message>
    <message>
        <source>Go back to one value for all pairs</source>
        <translation>すべてのペアで共通の値に戻します</translation>
    </message>
    <message>
        <source>Each row is moved by each column. Drag a cell.</source>
        <translation>行は列に動かされます。ドラッグで変更。</translation>
    </message>
    <message>
        <source>L&amp;arge Cells</source>
        <translation>大きなセル(&amp;A)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Radii, classic tables, changes to the whole table, and files.</source>
        <translation>半径、定番のルール表、表全体の変更、ファイル。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::ParticlesView</name>
    <message>
        <source>Rule Matrix</source>
        <translation>ルール行列</translation>
    </message>
    <message numerus="yes">
        <source>%Ln particle(s)</source>
        <translation>
            <numerusform>粒子 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, following number %L2</source>
        <translation>%1、%L2 番を追跡中</translation>
    </message>
    <message>
        <source>Grow the World</source>
        <translation>世界を広げる</translation>
    </message>
    <message>
        <source>Grow the world</source>
        <translation>世界の拡大</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>種</translation>
    </message>
    <message>
        <source>%1, following a cluster</source>
        <translation>%1、クラスターを追跡中</translation>
    </message>
    <message>
        <source>gliding for %L1 more steps</source>
        <translation>移行中（あと %L1 ステップ）</translation>
    </message>
    <message>
        <source>More particles crowd the world. At %1 px it would be as dense as before.</source>
        <translation>粒子が増えて世界が混み合います。%1 px なら以前と同じ密度になります。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::RuleCommands</name>
    <message>
        <source>New Seed and Rules</source>
        <translation>新しいシードとルール</translation>
    </message>
    <message>
        <source>Restart with a random seed and the rules that it gives</source>
        <translation>ランダムなシードと、そこから得られるルールで最初からやり直します</translation>
    </message>
    <message>
        <source>Randomize Rules</source>
        <translation>ルールをランダムに</translation>
    </message>
    <message>
        <source>Draw every cell afresh</source>
        <translation>すべてのセルを引き直します</translation>
    </message>
    <message>
        <source>Glide to Random Rules</source>
        <translation>ランダムなルールへ移行</translation>
    </message>
    <message>
        <source>Change to a random table bit by bit</source>
        <translation>ランダムな表へ少しずつ変えます</translation>
    </message>
    <message>
        <source>Glide To…</source>
        <translation>移行先…</translation>
    </message>
    <message>
        <source>Choose a table, and the steps that it takes to get there</source>
        <translation>表と、そこへ至るまでのステップ数を選びます</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>移行</translation>
    </message>
    <message>
        <source>Random rules</source>
        <translation>ランダムなルール</translation>
    </message>
    <message>
        <source>These rules, negated</source>
        <translation>このルールの符号反転</translation>
    </message>
    <message>
        <source>These rules, transposed</source>
        <translation>このルールの転置</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>すべてゼロ</translation>
    </message>
    <message>
        <source>The rules of %1</source>
        <translation>%1 のルール</translation>
    </message>
    <message>
        <source>The rules in a file…</source>
        <translation>ファイル内のルール…</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>The table at the end. It must have as many species as this one.</source>
        <translation>最後の表です。種の数は今の表と同じでなければなりません。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>How long the glide takes.</source>
        <translation>移行にかける長さです。</translation>
    </message>
    <message>
        <source>The glide was not begun.</source>
        <translation>移行は開始されませんでした。</translation>
    </message>
    <message>
        <source>%1: it has no rules for %2 species</source>
        <translation>%1: %2 種のルールがありません</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::SpeciesEdits</name>
    <message>
        <source>Rename a species</source>
        <translation>種の名前の変更</translation>
    </message>
    <message>
        <source>Recolour a species</source>
        <translation>種の色の変更</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::SpeciesPanel</name>
    <message>
        <source>Species</source>
        <translation>種</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>色…</translation>
    </message>
    <message>
        <source>Choose a colour for the selected species.</source>
        <translation>選んだ種の色を選びます。</translation>
    </message>
    <message>
        <source>Palette&apos;s Colours</source>
        <translation>パレットの色</translation>
    </message>
    <message>
        <source>Forget the colours that were chosen for single species.</source>
        <translation>個々の種に選んだ色を取り消します。</translation>
    </message>
    <message>
        <source>Use the palette&apos;s colours</source>
        <translation>パレットの色を使用</translation>
    </message>
    <message>
        <source>Random Mix</source>
        <translation>ランダムに混合</translation>
    </message>
    <message>
        <source>Forget the starting counts, and draw each particle&apos;s species at random.</source>
        <translation>初期の数を取り消し、各粒子の種をランダムに決めます。</translation>
    </message>
    <message>
        <source>Mix the species at random</source>
        <translation>種をランダムに混合</translation>
    </message>
    <message>
        <source>Change a starting count</source>
        <translation>初期の数の変更</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>数</translation>
    </message>
    <message>
        <source>On average: each particle&apos;s species is drawn at random.</source>
        <translation>平均値です。各粒子の種はランダムに決まります。</translation>
    </message>
    <message>
        <source>Double-click a name, a mass or a starting count to change it. A new count restarts the run.</source>
        <translation>名前、質量、開始時の数はダブルクリックで変更できます。数を変えると実行が最初からになります。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Change a mass</source>
        <translation>質量の変更</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>質量</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::CityEditor</name>
    <message>
        <source>The cities were not read.</source>
        <translation>都市を読み込めませんでした。</translation>
    </message>
    <message>
        <source>Open Cities…</source>
        <translation>都市を開く…</translation>
    </message>
    <message>
        <source>Take the cities from a TSPLIB file, or from a table of x and y.</source>
        <translation>TSPLIB ファイル、または x と y の表から都市を読み込みます。</translation>
    </message>
    <message>
        <source>Random Cities</source>
        <translation>ランダムな都市</translation>
    </message>
    <message>
        <source>Go back to cities that are drawn from the instance.</source>
        <translation>インスタンスから生成した都市に戻します。</translation>
    </message>
    <message>
        <source>Open Cities</source>
        <translation>都市を開く</translation>
    </message>
    <message>
        <source>Draw the cities</source>
        <translation>都市を生成</translation>
    </message>
    <message>
        <source>Open cities</source>
        <translation>都市を開く</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>都市を移動</translation>
    </message>
    <message>
        <source>Remove a city</source>
        <translation>都市を削除</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>都市を追加</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::GeneRows</name>
    <message>
        <source>Share of ones</source>
        <translation>1 の割合</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>適応度</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Genes; a light cell is a one</source>
        <translation>遺伝子（明るいセルが 1）</translation>
    </message>
    <message>
        <source>Genes; lighter is higher</source>
        <translation>遺伝子（明るいほど大きい）</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::PopulationDots</name>
    <message>
        <source>Lower is better</source>
        <translation>低いほど良い</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>高いほど良い</translation>
    </message>
    <message>
        <source>Lighter is fitter. The ellipses show where the next children are drawn</source>
        <translation>明るいほど適応度が高い。楕円は次の子を引く範囲</translation>
    </message>
    <message>
        <source>Lighter is fitter</source>
        <translation>明るいほど高適応度</translation>
    </message>
    <message>
        <source>Lighter is fitter, with the other genes at %1</source>
        <translation>明るいほど高適応度（ほかの遺伝子は %1）</translation>
    </message>
    <message>
        <source>Lighter is fitter, with the other genes in the middle of their ranges</source>
        <translation>明るいほど適応度が高い（ほかの遺伝子は範囲の中央）</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::ProblemsView</name>
    <message>
        <source>The population</source>
        <translation>集団</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>個体</translation>
    </message>
    <message>
        <source>%L1 evaluations</source>
        <translation>評価 %L1 回</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>solved at %L1</source>
        <translation>評価 %L1 回目で解決</translation>
    </message>
    <message>
        <source>%1 solves it</source>
        <translation>%1 で解決</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
    <message>
        <source>1 evaluation</source>
        <translation>評価 1 回</translation>
    </message>
    <message>
        <source>hypervolume %1</source>
        <translation>ハイパーボリューム %1</translation>
    </message>
    <message>
        <source>lowest cost %1</source>
        <translation>最小コスト %1</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::SackPicture</name>
    <message>
        <source>In the sack: too heavy, with a weight of %L2 where %L3 fits. Its value of %L1 is lost</source>
        <translation>袋の中: 重すぎます。重さ %L2、容量 %L3。価値 %L1 は無効です</translation>
    </message>
    <message>
        <source>In the sack: a value of %L1, with a weight of %L2 where %L3 fits</source>
        <translation>袋の中: 価値 %L1、重さ %L2、容量 %L3</translation>
    </message>
    <message>
        <source>Left out. The more of the population pack an item, the yellower it is</source>
        <translation>袋の外。集団の多くが詰める品物ほど黄色くなります</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::SolutionInspector</name>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Whom to show, with the best at 1. A click in the picture also chooses.</source>
        <translation>表示する個体です。1 が最良です。図の中をクリックしても選べます。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>遺伝子</translation>
    </message>
    <message>
        <source>The genes of this individual, from x1 onwards.</source>
        <translation>この個体の遺伝子を x1 から順に示します。</translation>
    </message>
    <message>
        <source>Individual %1, born in generation %L2, has fitness %3.</source>
        <translation>個体 %1 は第 %L2 世代生まれで、適応度は %3 です。</translation>
    </message>
    <message>
        <source>Its parent %1 had fitness %2.</source>
        <translation>親 %1 の適応度は %2 でした。</translation>
    </message>
    <message>
        <source>It has no parents.</source>
        <translation>親はいません。</translation>
    </message>
    <message>
        <source>none (unfit)</source>
        <translation>なし（不適格）</translation>
    </message>
    <message>
        <source>Individual %1, born in generation %L2, costs %3.</source>
        <translation>個体 %1（第 %L2 世代生まれ）のコストは %3 です。</translation>
    </message>
    <message>
        <source>Its parent %1 cost %2.</source>
        <translation>親 %1 のコストは %2 でした。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::AtlasFigures</name>
    <message>
        <source>Random control of “%1”</source>
        <translation>「%1」のランダム対照</translation>
    </message>
    <message>
        <source>Atlas of “%1”</source>
        <translation>「%1」のアトラス</translation>
    </message>
    <message>
        <source>After %L1 evaluations, the coverage is %L2% and the QD score %L3.</source>
        <translation>%L1 回の評価で、被覆率は %L2%、QD スコアは %L3 です。</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>評価回数</translation>
    </message>
    <message>
        <source>Atlas, steered</source>
        <translation>アトラス（誘導あり）</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>Random control</source>
        <translation>ランダム対照</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>被覆率</translation>
    </message>
    <message>
        <source>QD score</source>
        <translation>QD スコア</translation>
    </message>
    <message>
        <source>The QD score adds %1 to each fitness.</source>
        <translation>QD スコアは各適応度に %1 を足します。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::AtlasTools</name>
    <message>
        <source>Aim at Selection</source>
        <translation>選択範囲を狙う</translation>
    </message>
    <message>
        <source>Drag over some cells, and parents will come from those or the nearest.</source>
        <translation>セルをドラッグで選ぶと、親はそこか最寄りのセルから選ばれます。</translation>
    </message>
    <message>
        <source>Aim Everywhere</source>
        <translation>全体を狙う</translation>
    </message>
    <message>
        <source>Parents come from all filled cells again.</source>
        <translation>親を再びすべての埋まったセルから選びます。</translation>
    </message>
    <message>
        <source>Add Mine</source>
        <translation>自分のものを追加</translation>
    </message>
    <message>
        <source>Let the table or body in the main window compete for its cell.</source>
        <translation>メインウィンドウの表または体に、そのセルを競わせます。</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>ファイルから追加…</translation>
    </message>
    <message>
        <source>Let the table or the bodies in a file compete for their cells.</source>
        <translation>ファイル内の表または体に、それぞれのセルを競わせます。</translation>
    </message>
    <message>
        <source>It was not added.</source>
        <translation>追加されませんでした。</translation>
    </message>
    <message>
        <source>Add to the Atlas</source>
        <translation>アトラスに追加</translation>
    </message>
    <message>
        <source>%1: it holds nothing of the kind that this atlas is made of</source>
        <translation>%1: このアトラスと同じ種類のものが入っていません</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
</context>
<context>
    <name>lifebench::search::DiscoverWindow</name>
    <message>
        <source>More Options</source>
        <translation>詳細オプション</translation>
    </message>
    <message>
        <source>Show every option of the search.</source>
        <translation>探索のすべてのオプションを表示します。</translation>
    </message>
    <message>
        <source>Run the random control too</source>
        <translation>ランダム対照も実行</translation>
    </message>
    <message>
        <source>Discover – Lifebench</source>
        <translation>発見 – Lifebench</translation>
    </message>
    <message>
        <source>The best of many tables</source>
        <translation>多数のルール表から最良のもの</translation>
    </message>
    <message>
        <source>An atlas of every kind</source>
        <translation>あらゆる種類のアトラス</translation>
    </message>
    <message>
        <source>The results could not be autosaved, so save them yourself.</source>
        <translation>結果を自動保存できませんでした。手動で保存してください。</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>探索が停止しました。</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>探すもの</translation>
    </message>
    <message>
        <source>A ranked list of the best finds, or a map that keeps the best of each kind.</source>
        <translation>最良の発見の順位表か、種類ごとの最良を残す地図です。</translation>
    </message>
    <message>
        <source>Puts as many random genomes into a second grid, which doubles the time.</source>
        <translation>同数のランダムなゲノムを二つ目の格子に入れます。時間は 2 倍になります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Begin a new round, or stop this one and keep what it has found.</source>
        <translation>新しいラウンドを始めるか、このラウンドを止めて見つけたものを残します。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Go on with the round on show.</source>
        <translation>表示中のラウンドを続けます。</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>結果を保存…</translation>
    </message>
    <message>
        <source>Write a table, and a file for each find.</source>
        <translation>一覧表と、発見ごとのファイルを書き出します。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Save a picture of the results.</source>
        <translation>結果の図を保存します。</translation>
    </message>
    <message>
        <source>Poster…</source>
        <translation>ポスター…</translation>
    </message>
    <message>
        <source>Heat Map…</source>
        <translation>ヒートマップ…</translation>
    </message>
    <message>
        <source>Chart…</source>
        <translation>グラフ…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Show the round before this one.</source>
        <translation>1 つ前のラウンドを表示します。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Show the results of any round.</source>
        <translation>任意のラウンドの結果を表示します。</translation>
    </message>
    <message>
        <source>The search was not started.</source>
        <translation>探索を開始できませんでした。</translation>
    </message>
    <message>
        <source>random tables</source>
        <translation>ランダムな表</translation>
    </message>
    <message>
        <source>like “%1”</source>
        <translation>「%1」に似たもの</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>ラウンド %1: %2</translation>
    </message>
    <message>
        <source>It was not opened.</source>
        <translation>開けませんでした。</translation>
    </message>
    <message>
        <source>Unsaved Results</source>
        <translation>未保存の結果</translation>
    </message>
    <message>
        <source>The results of a search are not saved. Drop them? Cancel shows them again.</source>
        <translation>探索の結果が保存されていません。破棄しますか？キャンセルすると再び表示します。</translation>
    </message>
    <message>
        <source>Choose two axes and press Start. Each cell of the map keeps the best of its kind, and the cells are bred from each other.</source>
        <translation>二つの軸を選んで「開始」を押してください。地図の各セルはその種類の最良を保ち、セルどうしから次が育てられます。</translation>
    </message>
    <message>
        <source>Press Start to try many rule tables in the world of the main window. The best appear here, and a click replays one.</source>
        <translation>「開始」を押すと、メインウィンドウの世界で多数のルール表を試します。上位のものがここに並び、クリックで再生できます。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Go On to %L1</source>
        <translation>%L1 まで続ける</translation>
    </message>
    <message>
        <source>Confirm the Finalists</source>
        <translation>最終候補を確認</translation>
    </message>
    <message>
        <source>%L1 of %L2 tables, in %L3 s.</source>
        <translation>%L2 個中 %L1 個のルール表、%L3 秒。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Gallery</name>
    <message>
        <source>The best finds</source>
        <translation>最良の発見</translation>
    </message>
    <message>
        <source>%L1.  %L2, unconfirmed</source>
        <translation>%L1.  %L2（未確認）</translation>
    </message>
    <message>
        <source>%L1.  score %L2</source>
        <translation>%L1.  スコア %L2</translation>
    </message>
    <message>
        <source>Cohesion %L1, speed in band %L2, structure %L3, travel %L4. Click to replay.</source>
        <translation>凝集度 %L1、速さの適合 %L2、構造 %L3、移動 %L4。クリックで再生します。</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
    <message>
        <source>did not last</source>
        <translation>持続せず</translation>
    </message>
    <message>
        <source>overtaken</source>
        <translation>順位外</translation>
    </message>
</context>
<context>
    <name>lifebench::search::OptionForm</name>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Player</name>
    <message>
        <source>More Like This</source>
        <translation>似たものを探す</translation>
    </message>
    <message>
        <source>Large dots are kept, and the largest is playing. Click any dot.</source>
        <translation>大きな点は残す表で、最も大きな点が再生中です。どの点もクリックできます。</translation>
    </message>
    <message>
        <source>Use This Table</source>
        <translation>この表を使う</translation>
    </message>
    <message>
        <source>Return to the main window, with this table in the world at its full size.</source>
        <translation>メインウィンドウに戻り、元の大きさの世界でこのルール表を使います。</translation>
    </message>
    <message>
        <source>All tables, by speed and merit</source>
        <translation>すべてのルール表（速さと評点）</translation>
    </message>
    <message>
        <source>Coverage and QD score</source>
        <translation>被覆率と QD スコア</translation>
    </message>
    <message>
        <source>%1. Click to open it.</source>
        <translation>%1。クリックで開きます。</translation>
    </message>
    <message>
        <source>Grow the world</source>
        <translation>世界の拡大</translation>
    </message>
    <message>
        <source>%1, step %L2</source>
        <translation>%1、ステップ %L2</translation>
    </message>
    <message>
        <source>Try small mutations of the table that is playing.</source>
        <translation>再生中のルール表を少し変異させて試します。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Poster</name>
    <message>
        <source>%1 The number in each cell is its %2.</source>
        <translation>%1各セルの数値はその%2です。</translation>
    </message>
    <message>
        <source>a poster&apos;s name must end in .png or .pdf</source>
        <translation>ポスターの名前は .png か .pdf で終わる必要があります</translation>
    </message>
    <message>
        <source>the poster could not be encoded</source>
        <translation>ポスターを符号化できませんでした</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Preview</name>
    <message>
        <source>The find that is pointed at</source>
        <translation>指している発見</translation>
    </message>
    <message>
        <source>Point at a picture to play it.</source>
        <translation>画像を指すと再生します。</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>画像を描けませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::RoundExports</name>
    <message>
        <source>Choose a Folder for the Results</source>
        <translation>結果のフォルダーを選択</translation>
    </message>
    <message>
        <source>The results were not saved.</source>
        <translation>結果を保存できませんでした。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文書</translation>
    </message>
    <message>
        <source>Export Poster</source>
        <translation>ポスターのエクスポート</translation>
    </message>
    <message>
        <source>Drawing the poster…</source>
        <translation>ポスターを描いています…</translation>
    </message>
    <message>
        <source>The poster was not exported.</source>
        <translation>ポスターはエクスポートされませんでした。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Scatter</name>
    <message>
        <source>Rank %L1, score %L2</source>
        <translation>%L1 位、スコア %L2</translation>
    </message>
    <message>
        <source>Merit</source>
        <translation>評点</translation>
    </message>
    <message>
        <source>Mean speed (px/step)</source>
        <translation>平均の速さ（px/ステップ）</translation>
    </message>
</context>
<context>
    <name>lifebench::search::SearchRunner</name>
    <message>
        <source>Yours scores %1, and does not beat the one in column %2, row %3.</source>
        <translation>あなたのものは %1 で、列 %2・行 %3 のものには及びません。</translation>
    </message>
    <message>
        <source>Yours scores %1, and takes the cell in column %2, row %3.</source>
        <translation>あなたのものは %1 で、列 %2・行 %3 のセルを獲得しました。</translation>
    </message>
    <message>
        <source>Yours takes no cell, because it breaks or does not last.</source>
        <translation>あなたのものは壊れるか長続きしないため、セルを得られません。</translation>
    </message>
    <message>
        <source>The tables could not be ranked.</source>
        <translation>ルール表を順位付けできませんでした。</translation>
    </message>
</context>
</TS>
