<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Find</name>
    <message>
        <source>Resting</source>
        <translation>静止的</translation>
    </message>
    <message>
        <source>Jittering</source>
        <translation>抖动的</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>缓慢的</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>平稳的</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>轻快的</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速的</translation>
    </message>
    <message>
        <source>sorted</source>
        <translation>分色</translation>
    </message>
    <message>
        <source>mottled</source>
        <translation>斑驳</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混色</translation>
    </message>
    <message>
        <source>haze</source>
        <translation>薄雾</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>斑块</translation>
    </message>
    <message>
        <source>clumps</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>聚体</translation>
    </message>
    <message>
        <source>knots</source>
        <translation>密结</translation>
    </message>
    <message>
        <source>swarms</source>
        <translation>群</translation>
    </message>
    <message>
        <source>specks</source>
        <translation>小点</translation>
    </message>
    <message>
        <source>masses</source>
        <translation>大团</translation>
    </message>
    <message>
        <source>crust</source>
        <translation>壁壳</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>扁平的</translation>
    </message>
    <message>
        <source>Squat</source>
        <translation>低矮的</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>高大的</translation>
    </message>
    <message>
        <source>few-jointed</source>
        <translation>少关节</translation>
    </message>
    <message>
        <source>many-jointed</source>
        <translation>多关节</translation>
    </message>
    <message>
        <source>creeper</source>
        <translation>爬行者</translation>
    </message>
    <message>
        <source>skipper</source>
        <translation>蹦跳者</translation>
    </message>
    <message>
        <source>hopper</source>
        <translation>跳跃者</translation>
    </message>
    <message>
        <source>roller</source>
        <translation>翻滚者</translation>
    </message>
    <message>
        <source>swimmer</source>
        <translation>游泳者</translation>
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
        <translation>缩放</translation>
    </message>
    <message>
        <source>The magnification; 1 fits the world.</source>
        <translation>放大倍数；1 表示恰好显示整个世界。</translation>
    </message>
    <message>
        <source>Camera x</source>
        <translation>相机 x</translation>
    </message>
    <message>
        <source>The middle of the picture, as a share of the width.</source>
        <translation>画面中心的位置，以占宽度的比例表示。</translation>
    </message>
    <message>
        <source>Camera y</source>
        <translation>相机 y</translation>
    </message>
    <message>
        <source>The middle of the picture, as a share of the height.</source>
        <translation>画面中心的位置，以占高度的比例表示。</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试跑</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>进化</translation>
    </message>
    <message>
        <source>Against cheats</source>
        <translation>防作弊</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Where the bodies are tried. A change scores the whole population again.</source>
        <translation>身体试跑的场地。更改后会重新为整个种群评分。</translation>
    </message>
    <message>
        <source>Flat ground</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>上坡</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水中</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>评分方式</translation>
    </message>
    <message>
        <source>Robust scoring lets the body settle for 2 s, and takes the lesser of its distances at two time steps. It takes about three times as long.</source>
        <translation>稳健评分先让身体静置 2 秒，再取两种时间步长下较短的距离。耗时约为三倍。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>稳健</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>突变率</translation>
    </message>
    <message>
        <source>Multiplies the size and the chance of every mutation.</source>
        <translation>每次突变的幅度和概率都乘以此值。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Whether a child mixes the genes of two parents.</source>
        <translation>子代是否混合两个亲本的基因。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群</translation>
    </message>
    <message>
        <source>How many bodies each generation has.</source>
        <translation>每一代的身体数量。</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>抓地力</translation>
    </message>
    <message>
        <source>The strength of the friction that needs no weight. 0 leaves plain Coulomb friction.</source>
        <translation>不依赖重量的摩擦力的强度。为 0 时只剩普通的库仑摩擦。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Settling time</source>
        <translation>静置时间</translation>
    </message>
    <message>
        <source>How long a body rests before the clock starts, so that springs loaded at birth gain it nothing. Robust scoring takes at least 2 s.</source>
        <translation>计时开始前身体静置多久，使出生时已蓄力的弹簧占不到便宜。稳健评分至少静置 2 秒。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>How many bodies have been scored.</source>
        <translation>已评分的身体数量。</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>个</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>The median distance of the living.</source>
        <translation>存活个体距离的中位数。</translation>
    </message>
    <message>
        <source>Lowest tenth</source>
        <translation>最低一成</translation>
    </message>
    <message>
        <source>The distance that a tenth of the living fall short of.</source>
        <translation>一成存活个体达不到的距离。</translation>
    </message>
    <message>
        <source>Best alive</source>
        <translation>存活最佳</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>How many different counts of joints and muscles the living have.</source>
        <translation>存活个体的关节数与肌肉数共有多少种不同的组合。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>The mean genetic distance between two of the living, from 0 (clones) to 1.</source>
        <translation>两个存活个体之间的平均遗传距离，从 0（克隆）到 1。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Founders</source>
        <translation>始祖</translation>
    </message>
    <message>
        <source>How many of the first generation are alive or have living descendants, through either parent.</source>
        <translation>第一代中仍存活或（经由任一亲本）有存活后代的个体数。</translation>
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
        <translation>%1 代/秒</translation>
    </message>
    <message>
        <source>Edited body</source>
        <translation>编辑中的身体</translation>
    </message>
    <message>
        <source>The body being edited in the inspector, as JSON.</source>
        <translation>正在检查器中编辑的身体，以 JSON 表示。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>How long one cycle of the muscles lasts, in seconds.</source>
        <translation>肌肉一个循环持续的时间，单位为秒。</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>How far forward it is born, in metres.</source>
        <translation>出生时的前后位置，单位为米。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>How high it is born, in metres.</source>
        <translation>出生时的高度，单位为米。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How well it grips the ground.</source>
        <translation>抓住地面的能力。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>缩短</translation>
    </message>
    <message>
        <source>The length that it pulls towards while contracted, in metres.</source>
        <translation>收缩时趋向的长度，单位为米。</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>伸长</translation>
    </message>
    <message>
        <source>The length that it pushes towards otherwise, in metres.</source>
        <translation>不收缩时趋向的长度，单位为米。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Its spring constant, in N/m.</source>
        <translation>弹簧常数，单位为 N/m。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>When it contracts, as a share of the period.</source>
        <translation>开始收缩的时刻，以占周期的比例表示。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long it stays contracted, as a share of the period.</source>
        <translation>保持收缩的时间，以占周期的比例表示。</translation>
    </message>
    <message>
        <source>Top half</source>
        <translation>前一半</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Random parents</source>
        <translation>随机亲本</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>随机搜索</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Tournament size</source>
        <translation>锦标赛规模</translation>
    </message>
    <message>
        <source>Each parent is the best of this many, drawn at random.</source>
        <translation>每个亲本都是随机抽取的这么多个体中最好的一个。</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>精英</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>平静</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌</translation>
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
        <translation>px/步</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Number of Floys</source>
        <translation>Floy 数量</translation>
    </message>
    <message>
        <source>How many Floys there are. An evolving flock has one stranger on top.</source>
        <translation>Floy 的数量。进化的群体另有一个外来者。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How hard a Floy steers towards or away from a neighbour, on each axis.</source>
        <translation>Floy 在每个轴上靠近或远离邻居的力度。</translation>
    </message>
    <message>
        <source>What a local adds to its velocity towards the middle, on each axis, each step.</source>
        <translation>本地者每一步在每个轴上朝中心增加的速度。</translation>
    </message>
    <message>
        <source>Neighbours nearer than this repel, and hurt a stranger. It is in squared pixels: 200 is 14.1 px.</source>
        <translation>比这更近的邻居会相互排斥，并伤害外来者。单位是像素的平方：200 即 14.1 px。</translation>
    </message>
    <message>
        <source>px²</source>
        <translation>px²</translation>
    </message>
    <message>
        <source>The cap on each component of the velocity.</source>
        <translation>速度各分量的上限。</translation>
    </message>
    <message>
        <source>The speed with which a Floy comes back from beyond a wall.</source>
        <translation>Floy 从墙外返回时的速度。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>间隔时间</translation>
    </message>
    <message>
        <source>The time between steps in the window. It never changes a result.</source>
        <translation>窗口中两步之间的时间。它不会改变结果。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>The width of the range in which each component of the velocity starts; twice this in the article variant.</source>
        <translation>速度各分量初始取值范围的宽度；在文章版中为此值的两倍。</translation>
    </message>
    <message>
        <source>The chance, each step, that every Floy picks its neighbours at random.</source>
        <translation>每一步中所有 Floy 随机挑选邻居的概率。</translation>
    </message>
    <message>
        <source>How many other Floys each one heeds.</source>
        <translation>每个 Floy 关注多少个其他 Floy。</translation>
    </message>
    <message>
        <source>Strangers</source>
        <translation>外来者</translation>
    </message>
    <message>
        <source>How many of the Floys are strangers at the start; at most all.</source>
        <translation>开始时有多少个 Floy 是外来者；最多为全部。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>The rules of Dolan&apos;s applet, or those of the Swarma wiki&apos;s article, which flock more loosely.</source>
        <translation>采用 Dolan 小程序的规则，或集智百科（Swarma）文章的规则，后者的群体更松散。</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>文章版</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>A plane or a box.</source>
        <translation>平面或箱体。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width of the territory.</source>
        <translation>领地的宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The height of the territory.</source>
        <translation>领地的高度。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The depth of the box.</source>
        <translation>箱体的深度。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>How far from the walls the Floys start.</source>
        <translation>Floy 起始位置与墙的距离。</translation>
    </message>
    <message>
        <source>Sample every</source>
        <translation>采样间隔</translation>
    </message>
    <message>
        <source>The steps between samples of the metrics. It never changes the motion.</source>
        <translation>两次指标采样之间的步数。它不会改变运动。</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>进化</translation>
    </message>
    <message>
        <source>Each local has its own genes, and the flock breeds.</source>
        <translation>每个本地者都有自己的基因，群体会繁殖。</translation>
    </message>
    <message>
        <source>The chance that each of a child&apos;s genes is drawn afresh.</source>
        <translation>子代的每个基因被重新抽取的概率。</translation>
    </message>
    <message>
        <source>Weight of energy</source>
        <translation>能量权重</translation>
    </message>
    <message>
        <source>How much biting the stranger, less the cost of speed, counts towards fitness.</source>
        <translation>咬外来者的收益减去速度的代价后，在适应度中所占的分量。</translation>
    </message>
    <message>
        <source>Weight of safety</source>
        <translation>安全权重</translation>
    </message>
    <message>
        <source>How much staying near flockmates counts towards fitness.</source>
        <translation>靠近同伴在适应度中所占的分量。</translation>
    </message>
    <message>
        <source>Energy of the stranger</source>
        <translation>外来者的能量</translation>
    </message>
    <message>
        <source>How many bites defeat the stranger.</source>
        <translation>咬多少次能击败外来者。</translation>
    </message>
    <message>
        <source>Generation length</source>
        <translation>每代时长</translation>
    </message>
    <message>
        <source>How long a generation lasts.</source>
        <translation>一代持续多久。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Dolan&apos;s green locals and red strangers, or the article&apos;s white locals, magenta strangers and green for the defeated.</source>
        <translation>Dolan 的配色是绿色本地者和红色外来者；文章的配色是白色本地者、品红色外来者，被击败者为绿色。</translation>
    </message>
    <message>
        <source>Lines to neighbours</source>
        <translation>邻居连线</translation>
    </message>
    <message>
        <source>Draw a line from each Floy to those that it heeds.</source>
        <translation>从每个 Floy 向它关注的个体画线。</translation>
    </message>
    <message>
        <source>Camera yaw</source>
        <translation>相机偏航角</translation>
    </message>
    <message>
        <source>How far the camera has gone round the box, in degrees.</source>
        <translation>相机绕箱体转过的角度，单位为度。</translation>
    </message>
    <message>
        <source>Camera pitch</source>
        <translation>相机俯仰角</translation>
    </message>
    <message>
        <source>How far the camera looks down on the box, in degrees.</source>
        <translation>相机俯视箱体的角度，单位为度。</translation>
    </message>
    <message>
        <source>Polarization</source>
        <translation>极化度</translation>
    </message>
    <message>
        <source>The length of the locals&apos; mean heading: 1 when all fly one way.</source>
        <translation>本地者平均朝向向量的长度：全部同向飞行时为 1。</translation>
    </message>
    <message>
        <source>Milling</source>
        <translation>环游度</translation>
    </message>
    <message>
        <source>How much the locals circle their centre together, from 0 to 1.</source>
        <translation>本地者一起绕其中心转圈的程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近距离</translation>
    </message>
    <message>
        <source>The mean distance from a local to the nearest other.</source>
        <translation>本地者到最近的另一个本地者的平均距离。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散度</translation>
    </message>
    <message>
        <source>The radius of gyration: the root mean square distance of the locals from their centre.</source>
        <translation>回转半径：本地者到其中心距离的均方根。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The mean speed of the locals.</source>
        <translation>本地者的平均速度。</translation>
    </message>
    <message>
        <source>How many strangers there are.</source>
        <translation>外来者的数量。</translation>
    </message>
    <message>
        <source>Their energy</source>
        <translation>外来者能量</translation>
    </message>
    <message>
        <source>The energy of all strangers together.</source>
        <translation>所有外来者的能量之和。</translation>
    </message>
    <message>
        <source>How many generations have ended.</source>
        <translation>已结束的代数。</translation>
    </message>
    <message>
        <source>One for each local in each generation that has ended.</source>
        <translation>每结束一代，每个本地者计一次。</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>咬击次数</translation>
    </message>
    <message>
        <source>How often the flock bit the stranger in the last generation.</source>
        <translation>上一代中群体咬外来者的次数。</translation>
    </message>
    <message>
        <source>Energy score</source>
        <translation>能量得分</translation>
    </message>
    <message>
        <source>The locals&apos; mean raw score for energy in the last generation: 10 a bite, less the cost of speed.</source>
        <translation>上一代本地者的平均能量原始得分：每咬一次得 10 分，再减去速度的代价。</translation>
    </message>
    <message>
        <source>Safety score</source>
        <translation>安全得分</translation>
    </message>
    <message>
        <source>The locals&apos; mean raw score for safety in the last generation, per step.</source>
        <translation>上一代本地者每步的平均安全原始得分。</translation>
    </message>
    <message>
        <source>Best fitness</source>
        <translation>最佳适应度</translation>
    </message>
    <message>
        <source>The highest fitness in the last generation. Each of its two scores is scaled to a mean of 100.</source>
        <translation>上一代的最高适应度。两项得分都已缩放到均值为 100。</translation>
    </message>
    <message>
        <source>The mean standard deviation of the genes, as a share of each one&apos;s range.</source>
        <translation>各基因标准差的平均值，以占各自取值范围的比例表示。</translation>
    </message>
    <message>
        <source>The locals&apos; mean of this gene, as a share of its range.</source>
        <translation>本地者该基因的均值，以占其取值范围的比例表示。</translation>
    </message>
    <message>
        <source>Gene means</source>
        <translation>基因均值</translation>
    </message>
    <message>
        <source>Floys</source>
        <translation>Floys</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Max. speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Bounce speed</source>
        <translation>反弹速度</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>靠近</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Centre pull</source>
        <translation>向心力</translation>
    </message>
    <message>
        <source>Collision distance</source>
        <translation>碰撞距离</translation>
    </message>
    <message>
        <source>To a far local</source>
        <translation>对远处本地者</translation>
    </message>
    <message>
        <source>To a far stranger</source>
        <translation>对远处外来者</translation>
    </message>
    <message>
        <source>As stranger, far</source>
        <translation>身为外来者，远</translation>
    </message>
    <message>
        <source>To a near local</source>
        <translation>对近处本地者</translation>
    </message>
    <message>
        <source>To a near stranger</source>
        <translation>对近处外来者</translation>
    </message>
    <message>
        <source>As stranger, near</source>
        <translation>身为外来者，近</translation>
    </message>
    <message>
        <source>Lifebench preset</source>
        <translation>Lifebench 预设</translation>
    </message>
    <message>
        <source>Rule table alone</source>
        <translation>仅规则表</translation>
    </message>
    <message>
        <source>hunar4321 desktop model</source>
        <translation>hunar4321 桌面版模型</translation>
    </message>
    <message>
        <source>tom-mohr save</source>
        <translation>tom-mohr 存档</translation>
    </message>
    <message>
        <source>Sandbox Science preset</source>
        <translation>Sandbox Science 预设</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>作用力</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>How many particles the world starts with.</source>
        <translation>世界开始时的粒子数。</translation>
    </message>
    <message>
        <source>How many kinds of particle there are. The rules of those that remain are kept.</source>
        <translation>粒子的种类数。保留下来的物种，其规则不变。</translation>
    </message>
    <message>
        <source>The width of the world. A change stretches what is in it.</source>
        <translation>世界的宽度。更改时其中的内容会随之拉伸。</translation>
    </message>
    <message>
        <source>The height of the world. A change stretches what is in it.</source>
        <translation>世界的高度。更改时其中的内容会随之拉伸。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>What happens at an edge: bounce back, come in on the other side, or stay there.</source>
        <translation>到达边界时的行为：弹回、从另一侧进入，或停在原处。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Wrap around</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>停住</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How the species of each row is moved by the species of each column: positive attracts, negative repels. Drawn from the seed if missing.</source>
        <translation>每一行的物种如何被每一列的物种推动：正值吸引，负值排斥。缺省时由种子随机生成。</translation>
    </message>
    <message>
        <source>Radii</source>
        <translation>各对半径</translation>
    </message>
    <message>
        <source>A radius for each pair of species, in place of the single one.</source>
        <translation>为每对物种各设一个半径，代替统一的半径。</translation>
    </message>
    <message>
        <source>Inner radii</source>
        <translation>各对内半径</translation>
    </message>
    <message>
        <source>The distance within which each pair repels, in place of the core share. It never reaches past the radius.</source>
        <translation>每对物种相互排斥的距离，代替核心比例。它不会超出半径。</translation>
    </message>
    <message>
        <source>Force law</source>
        <translation>力的定律</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Repelling core</source>
        <translation>排斥核心</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>No force acts beyond this distance.</source>
        <translation>超出此距离就没有作用力。</translation>
    </message>
    <message>
        <source>Core share</source>
        <translation>核心比例</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>The share of the radius over which the exponential law falls to 37 %.</source>
        <translation>指数定律下力降到 37 % 所经距离占半径的比例。</translation>
    </message>
    <message>
        <source>Force scale</source>
        <translation>力的倍率</translation>
    </message>
    <message>
        <source>Multiplies every force.</source>
        <translation>所有的力都乘以此值。</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Closer pairs exert no force.</source>
        <translation>比这更近的粒子之间没有作用力。</translation>
    </message>
    <message>
        <source>The share of its velocity that a particle keeps each step; 1 is frictionless.</source>
        <translation>粒子每一步保留的速度比例；1 表示无摩擦。</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>The cap on the length of the velocity; 0 is no cap.</source>
        <translation>速度大小的上限；0 表示不限。</translation>
    </message>
    <message>
        <source>A soft wall: this share of the offset to the centre is added to the velocity. 0.001 is typical.</source>
        <translation>一道软墙：把到中心的位移按此比例加到速度上。典型值为 0.001。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The width of a random push on each axis, each step. 0.05 is typical.</source>
        <translation>每一步在每个轴上随机推动的幅度。典型值为 0.05。</translation>
    </message>
    <message>
        <source>Initial speed</source>
        <translation>初始速度</translation>
    </message>
    <message>
        <source>Each component of the velocity starts within plus or minus this.</source>
        <translation>速度各分量的初始值在正负此值之间。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>The time that one step covers.</source>
        <translation>一步所经历的时间。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新方式</translation>
    </message>
    <message>
        <source>Move all particles together, or in one pass for each ordered pair of species, as the models of hunar4321 need.</source>
        <translation>同时移动所有粒子，或按 hunar4321 模型的要求，对每个有序物种对各处理一遍。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部同时</translation>
    </message>
    <message>
        <source>Pair by pair</source>
        <translation>逐对</translation>
    </message>
    <message>
        <source>Pair order</source>
        <translation>物种对顺序</translation>
    </message>
    <message>
        <source>The passes of a pair-by-pair update, each as [moved, source]. Row by row if missing.</source>
        <translation>逐对更新的各遍顺序，每项写作 [被推动者, 施力者]。缺省时逐行进行。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>各物种数量</translation>
    </message>
    <message>
        <source>How many particles each species starts with. If missing, species are drawn at random.</source>
        <translation>每个物种开始时的粒子数。缺省时随机分配物种。</translation>
    </message>
    <message>
        <source>Trail fade</source>
        <translation>拖尾淡出</translation>
    </message>
    <message>
        <source>How much of the last picture fades with each new one: 0.08 leaves long trails, 1 none.</source>
        <translation>每画一帧，上一帧淡去多少：0.08 留下长拖尾，1 不留拖尾。</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>粒子大小</translation>
    </message>
    <message>
        <source>How wide a particle is drawn.</source>
        <translation>粒子绘制的宽度。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>What a particle is drawn as.</source>
        <translation>粒子绘制成的形状。</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Species names</source>
        <translation>物种名称</translation>
    </message>
    <message>
        <source>A name for each species; an empty one keeps the usual name.</source>
        <translation>每个物种的名称；留空则沿用默认名称。</translation>
    </message>
    <message>
        <source>Species colours</source>
        <translation>物种颜色</translation>
    </message>
    <message>
        <source>A colour for each species; an empty one keeps the usual colour.</source>
        <translation>每个物种的颜色；留空则沿用默认颜色。</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>最近邻距离</translation>
    </message>
    <message>
        <source>Clustering: the mean distance to the nearest other particle. Lower is more clustered.</source>
        <translation>聚集程度：到最近的另一个粒子的平均距离。越小越聚集。</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>平均速度</translation>
    </message>
    <message>
        <source>The mean length of the velocity. A particle moves that far times dt in each step, or in each of its passes when updated pair by pair.</source>
        <translation>速度大小的平均值。粒子每一步（逐对更新时为每一遍）移动此值乘以 dt 的距离。</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>The mean net distance moved since the last sample, per step: travel, as opposed to jitter.</source>
        <translation>自上次采样以来平均每步的净移动距离：反映行进而非抖动。</translation>
    </message>
    <message>
        <source>Structure change</source>
        <translation>结构变化</translation>
    </message>
    <message>
        <source>How much a coarse map of species density changed since the last sample, from 0 to 1.</source>
        <translation>物种密度的粗略分布图自上次采样以来的变化程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>凝聚度</translation>
    </message>
    <message>
        <source>One over the mean distance between particles.</source>
        <translation>粒子间平均距离的倒数。</translation>
    </message>
    <message>
        <source>1/px</source>
        <translation>1/px</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉</translation>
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
        <translation>靛</translation>
    </message>
    <message>
        <source>Species %1</source>
        <translation>物种 %1</translation>
    </message>
    <message>
        <source>Start layout</source>
        <translation>初始布局</translation>
    </message>
    <message>
        <source>Where the particles start.</source>
        <translation>粒子的起始位置。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>中间一半</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Stripes by species</source>
        <translation>按物种分条</translation>
    </message>
    <message>
        <source>Rings by species</source>
        <translation>按物种分环</translation>
    </message>
    <message>
        <source>How the force varies with distance. The two with a soft core are CodeParade&apos;s.</source>
        <translation>力如何随距离变化。带软核心的两种来自 CodeParade。</translation>
    </message>
    <message>
        <source>Soft core</source>
        <translation>软核心</translation>
    </message>
    <message>
        <source>Soft core, flat</source>
        <translation>软核心，平坦</translation>
    </message>
    <message>
        <source>The share of the radius within which all particles repel, in the laws with a core.</source>
        <translation>在带核心的定律中，所有粒子都相互排斥的范围占半径的比例。</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>Frictionless</source>
        <translation>无摩擦</translation>
    </message>
    <message>
        <source>Gliders</source>
        <translation>滑翔者</translation>
    </message>
    <message>
        <source>Homogeneity</source>
        <translation>同质</translation>
    </message>
    <message>
        <source>Large clusters</source>
        <translation>大团簇</translation>
    </message>
    <message>
        <source>Medium clusters</source>
        <translation>中团簇</translation>
    </message>
    <message>
        <source>Quiescence</source>
        <translation>宁静</translation>
    </message>
    <message>
        <source>Small clusters</source>
        <translation>小团簇</translation>
    </message>
    <message>
        <source>.</source>
        <comment>Ends a sentence</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>The colours of the species that have none of their own.</source>
        <translation>未单独指定颜色的物种所用的颜色。</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>淡彩</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>海洋</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Three groups</source>
        <translation>三个组</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Every cell is drawn from -1 to 1.</source>
        <translation>每个单元格都从 -1 到 1 随机抽取。</translation>
    </message>
    <message>
        <source>Random and symmetric</source>
        <translation>随机且对称</translation>
    </message>
    <message>
        <source>Each pair feels the same both ways, so the world settles.</source>
        <translation>每对物种双向的感受相同，因此世界会安定下来。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>Each species is drawn to the next, which flees it.</source>
        <translation>每个物种被下一个物种吸引，而后者逃离它。</translation>
    </message>
    <message>
        <source>Each species is drawn only to the next.</source>
        <translation>每个物种只被下一个物种吸引。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链条</translation>
    </message>
    <message>
        <source>Each species clumps, holds on to its two neighbours and repels the rest.</source>
        <translation>每个物种聚成团，拉住相邻的两个物种并排斥其余物种。</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Each species clumps and follows the next.</source>
        <translation>每个物种聚成团并跟随下一个物种。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How many rule tables are tried.</source>
        <translation>要尝试多少张规则表。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>How many steps each table is run for.</source>
        <translation>每张规则表运行多少步。</translation>
    </message>
    <message>
        <source>Most particles</source>
        <translation>粒子数上限</translation>
    </message>
    <message>
        <source>A world with more particles is screened in a smaller copy that has the same density.</source>
        <translation>粒子更多的世界会在密度相同的缩小副本中筛选。</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>The standard deviation of the change to each cell, when looking for more like one table.</source>
        <translation>寻找相似规则表时，每个单元格变化量的标准差。</translation>
    </message>
    <message>
        <source>How many of the best tables are kept.</source>
        <translation>保留多少张最好的规则表。</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>The share of its score that a table loses if it behaves just like one ranked above it.</source>
        <translation>若一张规则表的表现与排名更高者完全相同，其得分被扣除的比例。</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>最低速度</translation>
    </message>
    <message>
        <source>The low end of the band in which the mean speed should stay.</source>
        <translation>平均速度应保持的区间的下限。</translation>
    </message>
    <message>
        <source>Most speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>The high end of the band in which the mean speed should stay.</source>
        <translation>平均速度应保持的区间的上限。</translation>
    </message>
    <message>
        <source>How much it counts that the particles gather in one part of the world.</source>
        <translation>粒子聚集在世界某一处的重要程度。</translation>
    </message>
    <message>
        <source>Speed in band</source>
        <translation>速度达标</translation>
    </message>
    <message>
        <source>How much it counts that the mean speed stays in the band.</source>
        <translation>平均速度保持在区间内的重要程度。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>How much it counts that lasting bodies form, clear of the walls and larger than a point.</source>
        <translation>形成远离墙壁、大于一个点的持久聚体的重要程度。</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>How much it counts that the particles get somewhere, as opposed to jittering.</source>
        <translation>粒子真正移动而非原地抖动的重要程度。</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断指标</translation>
    </message>
    <message>
        <source>Also measures how hard each generation selects, and what variation costs or gives. No result changes.</source>
        <translation>同时测量每一代选择的强度，以及变异带来的得失。结果不会改变。</translation>
    </message>
    <message>
        <source>sd</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>sd per 100 evaluations</source>
        <translation>标准差/100 次评估</translation>
    </message>
    <message>
        <source>Change of the mean</source>
        <translation>均值的变化</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>选择压力</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Variation effect</source>
        <translation>变异效应</translation>
    </message>
    <message>
        <source>How far mutation and crossover moved the mean fitness in the last generation, in standard deviations.</source>
        <translation>上一代中突变和交叉使平均适应度移动了多少，以标准差为单位。</translation>
    </message>
    <message>
        <source>Selection intensity</source>
        <translation>选择强度</translation>
    </message>
    <message>
        <source>How far the choice of parents and survivors moved the mean fitness in the last generation, in standard deviations.</source>
        <translation>上一代中对亲本和存活个体的选择使平均适应度移动了多少，以标准差为单位。</translation>
    </message>
    <message>
        <source>The selection intensity for each 100 evaluations that the generation spent.</source>
        <translation>该代每花费 100 次评估所对应的选择强度。</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <translation>平均选择压力</translation>
    </message>
    <message>
        <source>The mean of the pressure over all generations so far.</source>
        <translation>迄今所有世代的选择压力的均值。</translation>
    </message>
    <message>
        <source>Selection loss</source>
        <translation>选择损失</translation>
    </message>
    <message>
        <source>The share of the last generation that neither went on nor became a parent.</source>
        <translation>上一代中既未存活也未成为亲本的个体所占的比例。</translation>
    </message>
    <message>
        <source>Better children</source>
        <translation>更优的子代</translation>
    </message>
    <message>
        <source>The share of the last children that are fitter than their best parent.</source>
        <translation>最近一批子代中，适应度高于其最佳亲本者所占的比例。</translation>
    </message>
    <message>
        <source>Copies of the best</source>
        <translation>最佳个体的副本</translation>
    </message>
    <message>
        <source>The share of the living that have the genome of the best. With no variation, it shows the takeover.</source>
        <translation>存活个体中与最佳个体基因组相同者所占的比例。没有变异时，它显示接管的过程。</translation>
    </message>
    <message>
        <source>Who becomes a parent. Random parents and random search are controls that any method should beat.</source>
        <translation>决定谁成为亲本。“随机亲本”和“随机搜索”是对照，任何方法都应胜过它们。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Independent sampling draws each parent on its own. Universal sampling takes all with one spin of evenly spaced pointers, so that each gets close to its expected number of children.</source>
        <translation>独立抽样逐个单独抽取亲本。遍历抽样用等间距的指针转动一次选出全部亲本，使每个个体的子代数接近其期望值。</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>遍历（SUS）</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>By the selection</source>
        <translation>随选择方法</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子代数</translation>
    </message>
    <message>
        <source>How many children each generation has. If it is unset, plus has as many as there are living, comma twice as many, and steady state one.</source>
        <translation>每一代的子代数。若未设置，“加号”与存活个体数相同，“逗号”为其两倍，“稳态”为一个。</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>交叉率</translation>
    </message>
    <message>
        <source>The chance that a child has two parents.</source>
        <translation>子代有两个亲本的概率。</translation>
    </message>
    <message>
        <source>Boltzmann</source>
        <translation>玻尔兹曼</translation>
    </message>
    <message>
        <source>The weight is exp((f - best) / (T sd)), where T is the temperature.</source>
        <translation>权重为 exp((f - 最佳值) / (T sd))，其中 T 是温度，sd 是标准差。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Under Boltzmann selection, a lower temperature favours the best more. It counts in standard deviations of the fitness.</source>
        <translation>在玻尔兹曼选择中，温度越低越偏向最佳个体。它以适应度的标准差为单位。</translation>
    </message>
    <message>
        <source>Exponential rank</source>
        <translation>指数排名</translation>
    </message>
    <message>
        <source>Each rank has a fixed share of the chance of the rank above it.</source>
        <translation>每个名次的概率是上一名次概率的固定比例。</translation>
    </message>
    <message>
        <source>Rank base</source>
        <translation>排名底数</translation>
    </message>
    <message>
        <source>Under exponential rank, the chance of each rank as a share of the one above it.</source>
        <translation>在指数排名中，每个名次的概率与上一名次概率之比。</translation>
    </message>
    <message>
        <source>Lexicase</source>
        <translation>Lexicase</translation>
    </message>
    <message>
        <source>Novelty</source>
        <translation>新颖性</translation>
    </message>
    <message>
        <source>A tournament is won by whoever is farthest from its 15 nearest, living or archived. Fitness plays no part.</source>
        <translation>与自己最近的 15 个个体（存活的或已存档的）相距最远者赢得锦标赛。适应度不起作用。</translation>
    </message>
    <message>
        <source>Proportional</source>
        <translation>适应度比例</translation>
    </message>
    <message>
        <source>The chance of being a parent is in proportion to the raw fitness. A negative one counts as 0.</source>
        <translation>成为亲本的概率与原始适应度成正比。负值按 0 计。</translation>
    </message>
    <message>
        <source>Everyone has the same chance of being a parent. It is the control for drift.</source>
        <translation>每个个体成为亲本的概率相同。这是针对遗传漂变的对照。</translation>
    </message>
    <message>
        <source>There are no parents: every child is drawn at random. It is the control for heredity.</source>
        <translation>没有亲本：每个子代都是随机抽取的。这是针对遗传作用的对照。</translation>
    </message>
    <message>
        <source>The chance of being a parent falls in a straight line from the best to the worst.</source>
        <translation>成为亲本的概率从最佳到最差线性下降。</translation>
    </message>
    <message>
        <source>Rank pressure</source>
        <translation>排名选择压力</translation>
    </message>
    <message>
        <source>How many times the average chance the best has. If it is unset, the weights run from N for the best down to 1.</source>
        <translation>最佳个体的概率是平均概率的多少倍。若未设置，权重从最佳个体的 N 依次降到 1。</translation>
    </message>
    <message>
        <source>The chance of being a parent is in proportion to the fitness above the worst.</source>
        <translation>成为亲本的概率与适应度高出最差个体的部分成正比。</translation>
    </message>
    <message>
        <source>Sigma scaling</source>
        <translation>Sigma 缩放</translation>
    </message>
    <message>
        <source>The weight is 1 + (f - mean) / (2 sd), and never below 0.</source>
        <translation>权重为 1 + (f - 均值) / (2 sd)，且不低于 0。sd 是标准差。</translation>
    </message>
    <message>
        <source>Each of the better half is a parent in turn, with another of them as its mate.</source>
        <translation>较好的一半轮流成为亲本，并以其中另一个体为配偶。</translation>
    </message>
    <message>
        <source>Each parent is the best of a few that are drawn at random.</source>
        <translation>每个亲本都是随机抽出的几个个体中最好的一个。</translation>
    </message>
    <message>
        <source>Truncation</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Parents are drawn evenly from the best share.</source>
        <translation>从最好的一定比例中等概率抽取亲本。</translation>
    </message>
    <message>
        <source>Share of parents</source>
        <translation>亲本比例</translation>
    </message>
    <message>
        <source>Under truncation, the share of the best from which parents are drawn. It is at least one individual.</source>
        <translation>在截断选择中，可被抽为亲本的最佳个体所占的比例。至少包含一个个体。</translation>
    </message>
    <message>
        <source>Age and fitness</source>
        <translation>年龄与适应度</translation>
    </message>
    <message>
        <source>Comma (μ, λ)</source>
        <translation>逗号 (μ, λ)</translation>
    </message>
    <message>
        <source>The best of the children go on, and none of the living.</source>
        <translation>子代中最好的存活下来，现有个体一个不留。</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>排挤</translation>
    </message>
    <message>
        <source>Random pairs make two children, and each replaces the parent that it is nearer to, unless it is worse.</source>
        <translation>随机配对产生两个子代，每个子代取代与自己较近的亲本，除非它比该亲本差。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Children replace everyone.</source>
        <translation>子代取代所有个体。</translation>
    </message>
    <message>
        <source>A few of the best go on, and children replace the rest.</source>
        <translation>少数最佳个体存活下来，其余由子代取代。</translation>
    </message>
    <message>
        <source>Plus (μ + λ)</source>
        <translation>加号 (μ + λ)</translation>
    </message>
    <message>
        <source>The best of the living and their children go on. A tie goes to the child.</source>
        <translation>现有个体及其子代中最好的存活下来。平局时子代优先。</translation>
    </message>
    <message>
        <source>Steady state</source>
        <translation>稳态</translation>
    </message>
    <message>
        <source>A few children replace the worst, however good or bad they are.</source>
        <translation>少数子代无论好坏，都取代最差的个体。</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>审查后</translation>
    </message>
    <message>
        <source>What the champion of a run scores at an eighth of the time step.</source>
        <translation>一次运行的冠军在八分之一时间步长下的得分。</translation>
    </message>
    <message>
        <source>Time to the optimum</source>
        <translation>达到最优值的时间</translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation>达到目标的时间</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>次评估</translation>
    </message>
    <message>
        <source>Search whole ranges</source>
        <translation>搜索整个范围</translation>
    </message>
    <message>
        <source>Whether random search draws each gene from its whole range. Otherwise it draws bodies like those of the first generation, a smaller space than mutation reaches.</source>
        <translation>随机搜索是否从每个基因的整个范围中抽取。否则它抽取与第一代类似的身体，这一空间小于突变所能到达的空间。</translation>
    </message>
    <message>
        <source>OneMax</source>
        <translation>OneMax</translation>
    </message>
    <message>
        <source>The fitness is the number of ones.</source>
        <translation>适应度是 1 的个数。</translation>
    </message>
    <message>
        <source>Leading ones</source>
        <translation>LeadingOnes</translation>
    </message>
    <message>
        <source>The fitness is the number of ones before the first zero.</source>
        <translation>适应度是第一个 0 之前的 1 的个数。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>More ones are better, until a valley that is k bits wide, with all ones beyond it.</source>
        <translation>1 越多越好，直到遇上一道宽 k 位的谷，谷的另一边是全 1。</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>陷阱</translation>
    </message>
    <message>
        <source>A block of k bits is worth most when it is all ones, but short of that, fewer ones are better.</source>
        <translation>k 位的块在全为 1 时价值最高，但除此之外，1 越少越好。</translation>
    </message>
    <message>
        <source>NK landscape</source>
        <translation>NK 地形</translation>
    </message>
    <message>
        <source>What each bit is worth depends at random on it and the next k bits.</source>
        <translation>每一位的价值随机地取决于它自身及其后的 k 位。</translation>
    </message>
    <message>
        <source>Each genome has a fixed fitness, drawn from the standard normal distribution.</source>
        <translation>每个基因组都有固定的适应度，取自标准正态分布。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Difficulty k</source>
        <translation>难度 k</translation>
    </message>
    <message>
        <source>The width of the jump, the size of a trap&apos;s blocks, or how many other bits each bit of an NK landscape depends on.</source>
        <translation>跳跃的宽度、陷阱的块大小，或 NK 地形中每一位所依赖的其他位的个数。</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Which random landscape it is. The seed changes the search, and never the landscape.</source>
        <translation>使用哪一个随机地形。种子只改变搜索，从不改变地形。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Lowest gene</source>
        <translation>基因下限</translation>
    </message>
    <message>
        <source>The least value that a gene of a formula can have.</source>
        <translation>公式中的基因可取的最小值。</translation>
    </message>
    <message>
        <source>Highest gene</source>
        <translation>基因上限</translation>
    </message>
    <message>
        <source>The greatest value that a gene of a formula can have.</source>
        <translation>公式中的基因可取的最大值。</translation>
    </message>
    <message>
        <source>What the fitness of a genome is.</source>
        <translation>基因组的适应度如何确定。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因数</translation>
    </message>
    <message>
        <source>How many bits or numbers a genome has.</source>
        <translation>一个基因组有多少位或多少个数。</translation>
    </message>
    <message>
        <source>Kind of crossover</source>
        <translation>交叉类型</translation>
    </message>
    <message>
        <source>Uniform crossover takes each gene from either parent. The others cut the genome at one or two points, so neighbours stay together.</source>
        <translation>均匀交叉的每个基因取自任一亲本。其他方式在一点或两点处切开基因组，因此相邻的基因会留在一起。</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>单点</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>两点</translation>
    </message>
    <message>
        <source>How many of a child&apos;s genes mutate on average.</source>
        <translation>一个子代平均有多少个基因发生突变。</translation>
    </message>
    <message>
        <source>Mutation size</source>
        <translation>突变幅度</translation>
    </message>
    <message>
        <source>The standard deviation of a change to a real gene, as a share of its range.</source>
        <translation>实数基因变化量的标准差，以占其范围的比例表示。</translation>
    </message>
    <message>
        <source>How many individuals each generation has.</source>
        <translation>每一代的个体数。</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>How many genomes have been scored.</source>
        <translation>已评分的基因组数。</translation>
    </message>
    <message>
        <source>The highest fitness so far.</source>
        <translation>迄今最高的适应度。</translation>
    </message>
    <message>
        <source>Mean fitness</source>
        <translation>平均适应度</translation>
    </message>
    <message>
        <source>The mean fitness of the living. The unfit count as the worst of the others.</source>
        <translation>存活个体的平均适应度。不合格个体按其余个体中的最差值计。</translation>
    </message>
    <message>
        <source>How far apart two of the living are on average, as a share of the genes&apos; range.</source>
        <translation>两个存活个体之间的平均距离，以占基因范围的比例表示。</translation>
    </message>
    <message>
        <source>Solved at</source>
        <translation>解出时刻</translation>
    </message>
    <message>
        <source>The count of evaluations at which the optimum was first scored. It is empty before that, and where the optimum is not known.</source>
        <translation>首次得到最优值时的评估次数。在此之前或最优值未知时为空。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>测试问题</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphere 函数</translation>
    </message>
    <message>
        <source>Rastrigin</source>
        <translation>Rastrigin 函数</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>Children and one newcomer join. Whoever has a rival that is at least as fit, and of a lineage at least as young, leaves first.</source>
        <translation>子代和一个新个体加入。若存在适应度不低于它且世系不比它老的对手，该个体先被淘汰。</translation>
    </message>
    <message>
        <source>The distance of the fittest body so far under the present conditions.</source>
        <translation>在当前条件下，迄今适应度最高的身体的距离。</translation>
    </message>
    <message>
        <source>The distance of the fittest of the living. It can fall when no one is sure to survive.</source>
        <translation>存活个体中适应度最高者的距离。若无人确保存活，它可能下降。</translation>
    </message>
    <message>
        <source>The best value of the formula so far under the present conditions.</source>
        <translation>在当前条件下，公式迄今的最佳值。</translation>
    </message>
    <message>
        <source>Both physics</source>
        <translation>两种物理</translation>
    </message>
    <message>
        <source>Whether the arena opens on the edited body under the original and under strict physics.</source>
        <translation>赛场打开时，是否同时显示所编辑身体在原版物理和严格物理下的表现。</translation>
    </message>
    <message>
        <source>Highest leap</source>
        <translation>最高跳跃</translation>
    </message>
    <message>
        <source>Share of time in the air</source>
        <translation>腾空时间占比</translation>
    </message>
    <message>
        <source>Muscle work</source>
        <translation>肌肉做功</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>翻转圈数</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>肌肉</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>走得远</translation>
    </message>
    <message>
        <source>High</source>
        <translation>跳得高</translation>
    </message>
    <message>
        <source>Efficient</source>
        <translation>效率高</translation>
    </message>
    <message>
        <source>Without hopping</source>
        <translation>不跳跃</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Strict physics closes the gaps that evolution finds in the original: feet that creep, springs that are loaded at birth, and pushes that give free energy.</source>
        <translation>严格物理堵住了进化在原版物理中找到的漏洞：缓慢滑移的脚、出生时就蓄力的弹簧，以及凭空产生能量的推挤。</translation>
    </message>
    <message>
        <source>Original (can be cheated)</source>
        <translation>原版（可作弊）</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What is selected on: a formula over distance, height, airtime, work, turns, joints and muscles.</source>
        <translation>选择的依据：由 distance、height、airtime、work、turns、joints 和 muscles 组成的公式。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The shape of the ground, unless you have drawn one. Any but level ground needs strict physics.</source>
        <translation>地面的形状（自行绘制时除外）。除平地外都需要严格物理。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>崎岖地面</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <translation>跨栏</translation>
    </message>
    <message>
        <source>Terrain size</source>
        <translation>地形大小</translation>
    </message>
    <message>
        <source>The height of the highest hills, stones and hurdles, and of each stair.</source>
        <translation>最高的山丘、石块和栏架的高度，以及每级台阶的高度。</translation>
    </message>
    <message>
        <source>Terrain seed</source>
        <translation>地形种子</translation>
    </message>
    <message>
        <source>Chooses one terrain of this kind. The seed of the run does not change it.</source>
        <translation>在这类地形中选定一个。运行的种子不会改变它。</translation>
    </message>
    <message>
        <source>Drawn terrain</source>
        <translation>绘制的地形</translation>
    </message>
    <message>
        <source>The ground as points [x, y] in metres, with rising x. It is level beyond its ends, and needs strict physics.</source>
        <translation>以点 [x, y]（米，x 递增）表示的地面。两端之外为平地，需要严格物理。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Replaces the gravity of the environment.</source>
        <translation>替换环境的重力。</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>Replaces the slope of the environment. Above 0 the way leads uphill.</source>
        <translation>替换环境的坡度。大于 0 为上坡。</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Ground friction</source>
        <translation>地面摩擦</translation>
    </message>
    <message>
        <source>Replaces the factor by which the environment multiplies the friction of each joint.</source>
        <translation>替换环境乘在每个关节摩擦上的系数。</translation>
    </message>
    <message>
        <source>Self-collision</source>
        <translation>自身碰撞</translation>
    </message>
    <message>
        <source>Without it, a body can pass through itself.</source>
        <translation>关闭后，身体可以穿过自身。</translation>
    </message>
    <message>
        <source>Muscle speed</source>
        <translation>肌肉速度</translation>
    </message>
    <message>
        <source>Under strict physics, how fast the length that a muscle pulls towards can change.</source>
        <translation>在严格物理下，肌肉目标长度的最大变化速度。</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家系</translation>
    </message>
    <message>
        <source>Floy size</source>
        <translation>Floy 大小</translation>
    </message>
    <message>
        <source>How wide a Floy is drawn.</source>
        <translation>Floy 绘制的宽度。</translation>
    </message>
    <message>
        <source>Colour the locals alike, by the founder of their line of descent, or by one gene, from blue for its lowest level to yellow for its highest.</source>
        <translation>本地者可用同一颜色、按家系始祖着色，或按某个基因着色（最低为蓝，最高为黄）。</translation>
    </message>
    <message>
        <source>Give a colour to each species, to each of three groups of species with similar rows of rules, or to each speed.</source>
        <translation>按物种、按规则行相近的三组物种，或按速度着色。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>丝线</translation>
    </message>
    <message>
        <source>Draw each trail as an unbroken thread, however fast the movement is.</source>
        <translation>无论运动多快，都把拖尾画成不间断的丝线。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>How much light each individual sheds. Light adds up where they crowd.</source>
        <translation>每个个体发出多少光。聚集之处光会叠加。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour behind the world. With none, a PNG picture is transparent.</source>
        <translation>世界背后的颜色。若为无，PNG 图片是透明的。</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Deep sea</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>取景</translation>
    </message>
    <message>
        <source>Fit shows the whole world once. Fill cuts it to the frame. Tile repeats a wrapped world without end, and fills the frame with any other.</source>
        <translation>“适应”完整显示世界一次。“填满”按画框裁切。“平铺”无限重复首尾相接的世界，其他世界则填满画框。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填满</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>gliding over %L1 steps</source>
        <translation>在 %L1 步内渐变</translation>
    </message>
    <message>
        <source>%1, mean of %L2</source>
        <translation>%1（%L2 点平均）</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>丝绸</translation>
    </message>
    <message>
        <source>Ink on paper</source>
        <translation>纸上墨迹</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>What changes along this axis of the map.</source>
        <translation>沿地图这条轴变化的量。</translation>
    </message>
    <message>
        <source>How many cells there are along this axis.</source>
        <translation>沿这条轴有多少个格子。</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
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
        <translation>总共尝试多少个基因组。增大它可延长图谱。</translation>
    </message>
    <message>
        <source>Mean height</source>
        <translation>平均高度</translation>
    </message>
    <message>
        <source>Work per metre</source>
        <translation>每米做功</translation>
    </message>
    <message>
        <source>J/m</source>
        <translation>J/m</translation>
    </message>
    <message>
        <source>Confirm for</source>
        <translation>确认时长</translation>
    </message>
    <message>
        <source>Mixing of species</source>
        <translation>物种混合度</translation>
    </message>
    <message>
        <source>Size of bodies</source>
        <translation>聚体大小</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Share that travels</source>
        <translation>移动者比例</translation>
    </message>
    <message>
        <source>Merit</source>
        <translation>优度</translation>
    </message>
    <message>
        <source>The depth of the box. A change stretches what is in it.</source>
        <translation>箱体的深度。更改会拉伸其中的内容。</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The mass of each species, by which the sum of the forces on it is divided. If missing, all are 1.</source>
        <translation>各物种的质量，所受合力会除以它。若缺省，则全为 1。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>The share of a box&apos;s depth that is shown. A thin slice lets you look inside its bodies.</source>
        <translation>显示箱体深度的多大比例。薄切片可以看到聚体的内部。</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>切片位置</translation>
    </message>
    <message>
        <source>Where the slice lies, from 0 at the front of the box to 1 at its back.</source>
        <translation>切片所在的位置，箱体最前为 0，最后为 1。</translation>
    </message>
    <message>
        <source>Finalists are run this long, also in a larger copy, and count only if they neither stop nor race. 0 checks nothing.</source>
        <translation>入围者会运行这么久，并在更大的副本中运行，只有既不停下也不狂奔才算数。0 表示不检查。</translation>
    </message>
    <message>
        <source>Wall margin</source>
        <translation>墙边距</translation>
    </message>
    <message>
        <source>Within this distance of a wall, a particle is pushed away from it.</source>
        <translation>与墙的距离在此范围内的粒子会被推离墙壁。</translation>
    </message>
    <message>
        <source>Wall push</source>
        <translation>墙推力</translation>
    </message>
    <message>
        <source>This share of a particle&apos;s depth in the wall margin is added to its velocity, before friction.</source>
        <translation>粒子进入墙边距的深度乘以此比例，在摩擦之前加到其速度上。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>The method of evolution. A genetic algorithm is a selection with a survival.</source>
        <translation>进化的方法。遗传算法由一种选择和一种存活方式组成。</translation>
    </message>
    <message>
        <source>Who goes on. By default, top half keeps the better half, random parents and novelty nobody, random search the best, and every other selection an elite.</source>
        <translation>谁能留到下一代。默认情况下，“前一半”保留较好的一半，“随机亲本”和“新颖性”不保留，“随机搜索”保留最优者，其他选择保留精英。</translation>
    </message>
    <message>
        <source>How many of the best survive unchanged. If it is unset, two do, or none under novelty. At least one place is always left for a child.</source>
        <translation>有多少个最优个体原样存活。未设置时为两个，新颖性选择下则没有。总会至少给子代留一个位置。</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>遗传算法</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How near the best a partial score must be. Automatic allows the median absolute deviation for real numbers, which are hardly ever equal, and nothing for whole ones.</source>
        <translation>分项得分须与最好的相差多近。“自动”对几乎不会相等的实数允许中位数绝对偏差，对整数则不允许偏差。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Median deviation</source>
        <translation>中位数偏差</translation>
    </message>
    <message>
        <source>For each parent, the partial scores are taken in a random order, and each keeps only those that do best on it.</source>
        <translation>为每个亲本按随机顺序逐项查看分项得分，每一项只留下该项最好的个体。</translation>
    </message>
    <message>
        <source>Roulette (above the worst)</source>
        <translation>轮盘赌（高出最差者）</translation>
    </message>
    <message>
        <source>Each parent is the fittest of this many filled cells, drawn at random.</source>
        <translation>每个亲本是随机抽取的这么多个已填格子中最优的一个。</translation>
    </message>
    <message>
        <source>Whether random bodies have each gene from its whole range.</source>
        <translation>随机身体的每个基因是否取自其整个范围。</translation>
    </message>
    <message>
        <source>Mutation scale</source>
        <translation>突变倍率</translation>
    </message>
    <message>
        <source>Multiplies the mutation rate. The grid keeps the bodies varied, so small steps do better.</source>
        <translation>与突变率相乘。网格已使身体保持多样，因此小步变化效果更好。</translation>
    </message>
    <message>
        <source>px/time</source>
        <translation>px/时间</translation>
    </message>
    <message>
        <source>Allow weights of 0</source>
        <translation>允许权重为 0</translation>
    </message>
    <message>
        <source>Lets proportional selection run where no fitness is above 0. It then draws parents at random.</source>
        <translation>在没有任何适应度大于 0 时也允许比例选择运行。此时亲本是随机抽取的。</translation>
    </message>
    <message>
        <source>CMA-ES</source>
        <translation>CMA-ES</translation>
    </message>
    <message>
        <source>All children are drawn from one normal distribution, which learns its centre, size and shape from their ranks. Once it has converged, it starts anew with twice the children.</source>
        <translation>所有子代都取自同一个正态分布，该分布根据它们的排名学习自己的中心、大小和形状。收敛后，它以两倍的子代数重新开始。</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>初始步长</translation>
    </message>
    <message>
        <source>The standard deviation with which CMA-ES starts, as a share of each gene&apos;s range.</source>
        <translation>CMA-ES 开始时的标准差，以每个基因范围的比例表示。</translation>
    </message>
    <message>
        <source>Children at first</source>
        <translation>初始子代数</translation>
    </message>
    <message>
        <source>How many children a generation of CMA-ES has until its first restart. If it is unset, n genes give 4 + 3 ln n, rounded down.</source>
        <translation>CMA-ES 在第一次重启之前每代的子代数。若未设置，n 个基因时为 4 + 3 ln n，向下取整。</translation>
    </message>
    <message>
        <source>Differential evolution</source>
        <translation>差分进化</translation>
    </message>
    <message>
        <source>Each individual has one child, which replaces it unless the child is worse. The child&apos;s new genes are those of a second individual, moved by the difference between two more.</source>
        <translation>每个个体有一个子代，除非子代更差，否则取代它。子代的新基因来自第二个个体，再加上另外两个个体之差。</translation>
    </message>
    <message>
        <source>Scale of differences</source>
        <translation>差分缩放</translation>
    </message>
    <message>
        <source>Under differential evolution, the factor F by which a difference is multiplied.</source>
        <translation>差分进化中，差分所乘的系数 F。</translation>
    </message>
    <message>
        <source>Chance of a new gene</source>
        <translation>新基因的概率</translation>
    </message>
    <message>
        <source>Under differential evolution, the chance CR that a gene of a child is a new one. At least one always is.</source>
        <translation>差分进化中，子代的某个基因为新基因的概率 CR。至少总有一个是新的。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>A class in Python proposes the genomes, and is told their fitness.</source>
        <translation>由一个 Python 类提出基因组，并得知它们的适应度。</translation>
    </message>
    <message>
        <source>Its settings</source>
        <translation>它的设置</translation>
    </message>
    <message>
        <source>The values of what an algorithm in Python lists as tunable.</source>
        <translation>Python 算法在 tunable 中列出的各项设置的值。</translation>
    </message>
    <message>
        <source>Their ranges</source>
        <translation>它们的范围</translation>
    </message>
    <message>
        <source>The names and ranges of those values. The Python module sets them.</source>
        <translation>这些值的名称和范围，由 Python 模块设定。</translation>
    </message>
    <message>
        <source>Hill climber</source>
        <translation>爬山法</translation>
    </message>
    <message>
        <source>There is one parent. Its mutated child replaces it, unless the child is worse.</source>
        <translation>只有一个亲本。它突变出的子代会取代它，除非子代更差。</translation>
    </message>
    <message>
        <source>NSGA-II</source>
        <translation>NSGA-II</translation>
    </message>
    <message>
        <source>Parents and survivors come from the best fronts, and within a front from its least crowded parts. The ranks here go by the first objective alone.</source>
        <translation>亲本和存活者来自最好的前沿，在同一前沿内则来自最不拥挤的部分。这里的排名只按第一个目标。</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>多目标</translation>
    </message>
    <message>
        <source>Reference point</source>
        <translation>参考点</translation>
    </message>
    <message>
        <source>Hypervolume</source>
        <translation>超体积</translation>
    </message>
    <message>
        <source>The area or volume between the reference point and the front of the living. It grows as the front advances or spreads.</source>
        <translation>参考点与现存个体的前沿之间的面积或体积。前沿推进或扩展时它会增大。</translation>
    </message>
    <message>
        <source>Size of the front</source>
        <translation>前沿的大小</translation>
    </message>
    <message>
        <source>How many of the living no other dominates. Those with the same objectives count once.</source>
        <translation>现存个体中不被任何其他个体支配的数量。目标值相同的只计一次。</translation>
    </message>
    <message>
        <source>A function in Python chooses the parents.</source>
        <translation>由一个 Python 函数选择亲本。</translation>
    </message>
    <message>
        <source>In the tests</source>
        <translation>测试成绩</translation>
    </message>
    <message>
        <source>The median of what the champion of a run scores under the settings that it is tested on.</source>
        <translation>一次运行的冠军在各测试设置下得分的中位数。</translation>
    </message>
    <message>
        <source>Offset of the QD score</source>
        <translation>QD 得分的偏移</translation>
    </message>
    <message>
        <source>What the QD score adds to each cell&apos;s fitness. If it is unset, it lifts the worst usual value of the goal to 0.</source>
        <translation>QD 得分给每个格子的适应度加上的值。若未设置，它把目标的通常最差值抬到 0。</translation>
    </message>
    <message>
        <source>Tables to try</source>
        <translation>尝试的规则表数</translation>
    </message>
    <message>
        <source>Finds to keep</source>
        <translation>保留的发现数</translation>
    </message>
    <message>
        <source>Also measures the work and the other quantities of the best body, and how hard each generation of the genetic algorithm selects. No result changes.</source>
        <translation>同时测量最佳身体的做功和其他量，以及遗传算法每一代的选择强度。结果不会改变。</translation>
    </message>
    <message>
        <source>This quantity of a goal, for the fittest body so far under the present conditions.</source>
        <translation>当前条件下迄今最适应的身体的这个目标量。</translation>
    </message>
    <message>
        <source>Body plans</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Two or three goals in place of the one, all maximised, such as [&quot;distance&quot;, &quot;-work&quot;]. The algorithm NSGA-II breeds the trade-off between them.</source>
        <translation>用两个或三个目标代替单一目标，全部最大化，例如 [&quot;distance&quot;, &quot;-work&quot;]。NSGA-II 算法会培育它们之间的权衡。</translation>
    </message>
    <message>
        <source>The worst value of each objective that still counts towards the hypervolume. If it is unset, it is the worst that the formula gives over fixed, wide ranges of the quantities.</source>
        <translation>每个目标仍计入超体积的最差值。若未设置，则取公式在各量固定的宽范围内给出的最差值。</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>赛道数</translation>
    </message>
    <message>
        <source>Each body is scored by its mean over this many terrains of this kind, which takes as many times as long. The arena shows the first.</source>
        <translation>每个身体按它在这么多条此类地形上的平均值计分，所需时间也是这么多倍。赛场显示第一条。</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>The food that each cell of usual ground gains in a step.</source>
        <translation>普通地面的每个格子每步增加的食物。</translation>
    </message>
    <message>
        <source>Richness</source>
        <translation>肥沃度</translation>
    </message>
    <message>
        <source>How many times faster food grows on rich ground.</source>
        <translation>食物在肥沃地面上的生长速度是普通地面的多少倍。</translation>
    </message>
    <message>
        <source>Cell capacity</source>
        <translation>格子容量</translation>
    </message>
    <message>
        <source>The most food that grows in a cell, which is about 16 px wide.</source>
        <translation>一个格子（约 16 px 宽）里最多能长出的食物。</translation>
    </message>
    <message>
        <source>Grazing</source>
        <translation>采食量</translation>
    </message>
    <message>
        <source>The food that a grazing particle takes from its cell in a step, or else an equal share of what is there.</source>
        <translation>一个采食粒子每步从所在格子取走的食物；不够时平分现有的食物。</translation>
    </message>
    <message>
        <source>The chance that each rule of a child changes, and each of its counts by one.</source>
        <translation>子代的每条规则发生变化、每种粒子数增减一个的概率。</translation>
    </message>
    <message>
        <source>The standard deviation of the change in a rule.</source>
        <translation>规则变化量的标准差。</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>The age at which an organism dies.</source>
        <translation>生物体死亡的年龄。</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>维持消耗</translation>
    </message>
    <message>
        <source>The energy that an organism pays in each step.</source>
        <translation>生物体每步消耗的能量。</translation>
    </message>
    <message>
        <source>Upkeep per particle</source>
        <translation>每粒子消耗</translation>
    </message>
    <message>
        <source>What it pays on top of that for each of its particles.</source>
        <translation>它为每个粒子额外消耗的能量。</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>啃咬量</translation>
    </message>
    <message>
        <source>The energy that a mouth takes from another organism in a step.</source>
        <translation>一张嘴每步从另一个生物体夺走的能量。</translation>
    </message>
    <message>
        <source>Bite yield</source>
        <translation>啃咬收益</translation>
    </message>
    <message>
        <source>The share of a bite that the biter gains.</source>
        <translation>啃咬量中被啃咬者获得的比例。</translation>
    </message>
    <message>
        <source>Bite reach</source>
        <translation>啃咬距离</translation>
    </message>
    <message>
        <source>A mouth bites the nearest grazing particle of another organism within this distance.</source>
        <translation>嘴会啃咬此距离内其他生物体最近的采食粒子。</translation>
    </message>
    <message>
        <source>How many organisms with random genomes the world starts with.</source>
        <translation>世界开始时有多少个基因组随机的生物体。</translation>
    </message>
    <message>
        <source>The width of the world, whose edges wrap around.</source>
        <translation>世界的宽度，其边缘首尾相接。</translation>
    </message>
    <message>
        <source>The height of the world, whose edges wrap around.</source>
        <translation>世界的高度，其边缘首尾相接。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Where the ground starts rich or barren. The hand can paint over it.</source>
        <translation>开始时哪里的地面肥沃或贫瘠。可以用画笔改写。</translation>
    </message>
    <message>
        <source>Usual everywhere</source>
        <translation>处处普通</translation>
    </message>
    <message>
        <source>Half rich</source>
        <translation>一半肥沃</translation>
    </message>
    <message>
        <source>Oases</source>
        <translation>绿洲</translation>
    </message>
    <message>
        <source>Rich and barren stripes</source>
        <translation>肥沃与贫瘠的条纹</translation>
    </message>
    <message>
        <source>Velocity kept</source>
        <translation>速度保留率</translation>
    </message>
    <message>
        <source>No particle moves further in a step.</source>
        <translation>任何粒子一步都不会移动得更远。</translation>
    </message>
    <message>
        <source>Particle limit</source>
        <translation>粒子上限</translation>
    </message>
    <message>
        <source>Births stop while they would take the world past this many particles.</source>
        <translation>如果出生会使世界的粒子数超过此值，出生就会暂停。</translation>
    </message>
    <message>
        <source>How strongly the food and the ground are shaded; 0 hides them.</source>
        <translation>食物和地面着色的强度；0 表示隐藏。</translation>
    </message>
    <message>
        <source>Your design</source>
        <translation>你的设计</translation>
    </message>
    <message>
        <source>The genome that you are editing, as an entry of a genome file.</source>
        <translation>你正在编辑的基因组，格式为基因组文件中的一项。</translation>
    </message>
    <message>
        <source>Ecosystem</source>
        <translation>生态系统</translation>
    </message>
    <message>
        <source>Organisms</source>
        <translation>生物体</translation>
    </message>
    <message>
        <source>How many organisms are alive.</source>
        <translation>存活的生物体数量。</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>平均大小</translation>
    </message>
    <message>
        <source>The mean number of particles in an organism.</source>
        <translation>每个生物体的平均粒子数。</translation>
    </message>
    <message>
        <source>The mean speed of the organisms&apos; centres.</source>
        <translation>生物体中心的平均速度。</translation>
    </message>
    <message>
        <source>The mean number of ancestors of the living.</source>
        <translation>存活者的平均祖先数。</translation>
    </message>
    <message>
        <source>Bitten over grazed</source>
        <translation>啃咬与采食之比</translation>
    </message>
    <message>
        <source>The energy that victims lost to bites over the energy that was grazed, in about the last 100 steps.</source>
        <translation>最近约 100 步中，被咬者失去的能量与采食所得能量之比。</translation>
    </message>
    <message>
        <source>The mean food in a cell.</source>
        <translation>每个格子的平均食物量。</translation>
    </message>
    <message>
        <source>Lineages</source>
        <translation>世系</translation>
    </message>
    <message>
        <source>The founders that are alive or have living descendants.</source>
        <translation>仍然存活或有后代存活的始祖。</translation>
    </message>
    <message>
        <source>The share of the living that descend from the design that was released last.</source>
        <translation>存活者中源自最近投放的设计的比例。</translation>
    </message>
    <message>
        <source>Steps at the limit</source>
        <translation>达到上限的步数</translation>
    </message>
    <message>
        <source>The steps so far in which births stopped because the world was at its limit of particles.</source>
        <translation>迄今因世界达到粒子上限而暂停出生的步数。</translation>
    </message>
    <message>
        <source>Attraction to centre</source>
        <translation>中心吸引度</translation>
    </message>
    <message>
        <source>Free will</source>
        <translation>自由意志</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居数</translation>
    </message>
    <message>
        <source>of range</source>
        <translation>占取值范围</translation>
    </message>
    <message>
        <source>A genome is scored by a function in Python.</source>
        <translation>由一个 Python 函数为基因组评分。</translation>
    </message>
    <message>
        <source>A genome is scored by the formula that you type under Parameters.</source>
        <translation>基因组按你在“参数”中输入的公式计分。</translation>
    </message>
    <message>
        <source>Knapsack</source>
        <translation>背包</translation>
    </message>
    <message>
        <source>The fitness is the value of the packed items, or minus their excess weight if they do not fit.</source>
        <translation>适应度是所装物品的价值；若装不下，则为超出重量的相反数。</translation>
    </message>
    <message>
        <source>On a problem, a genetic algorithm always has the diagnostics.</source>
        <translation>在问题上，遗传算法总是带有诊断。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变异方式</translation>
    </message>
    <message>
        <source>How real genes vary. Gaussian swaps whole genes and takes normal steps. Polynomial is simulated binary crossover with polynomial mutation, which Automatic chooses for several objectives.</source>
        <translation>实数基因如何变化。“高斯”交换整个基因并按正态分布迈步。“多项式”是模拟二进制交叉加多项式突变，“自动”在多目标时选择它。</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Distribution index</source>
        <translation>分布指数</translation>
    </message>
    <message>
        <source>The higher it is, the closer a child&apos;s genes stay to its parents&apos;.</source>
        <translation>它越高，子代的基因就越接近亲本。</translation>
    </message>
    <message>
        <source>Best cost</source>
        <translation>最低成本</translation>
    </message>
    <message>
        <source>The lowest cost so far.</source>
        <translation>迄今最低的成本。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>How far the best so far falls short of the optimum.</source>
        <translation>迄今最佳者与最优值的差距。</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>The x and y of each city. If it is unset, they are drawn from the instance.</source>
        <translation>每个城市的 x 和 y。若未设置，则由实例随机生成。</translation>
    </message>
    <message>
        <source>Round each leg</source>
        <translation>每段取整</translation>
    </message>
    <message>
        <source>Rounds the distance between two cities to a whole number, as TSPLIB does.</source>
        <translation>像 TSPLIB 那样，把两个城市之间的距离四舍五入为整数。</translation>
    </message>
    <message>
        <source>The score, from the genes x1, x2 and so on. Higher is better unless it is minimised, and a result that is not a finite number is unfit.</source>
        <translation>由基因 x1、x2 等算出的得分。除非设为最小化，否则越高越好；结果不是有限数则为不合格。</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Makes the score a cost, so that lower is better.</source>
        <translation>把得分当作成本，越低越好。</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最优值</translation>
    </message>
    <message>
        <source>The best score or cost that there is, if you know it. The error is measured from it.</source>
        <translation>可能的最佳得分或成本（如果你知道）。误差从它算起。</translation>
    </message>
    <message>
        <source>Kind of genes</source>
        <translation>基因类型</translation>
    </message>
    <message>
        <source>What a gene can be. A permutation has each whole number from 0 once.</source>
        <translation>基因可以是什么。排列包含从 0 起的每个整数各一次。</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>实数</translation>
    </message>
    <message>
        <source>Whole numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>A permutation</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Lowest of each</source>
        <translation>各自的下限</translation>
    </message>
    <message>
        <source>A least value for each gene, in place of one for all.</source>
        <translation>每个基因各自的最小值，代替统一的最小值。</translation>
    </message>
    <message>
        <source>Highest of each</source>
        <translation>各自的上限</translation>
    </message>
    <message>
        <source>A greatest value for each gene, in place of one for all.</source>
        <translation>每个基因各自的最大值，代替统一的最大值。</translation>
    </message>
    <message>
        <source>Partial scores</source>
        <translation>分项得分</translation>
    </message>
    <message>
        <source>What lexicase takes as the cases of a formula: each term of its sum, or only the whole.</source>
        <translation>lexicase 把公式的什么当作用例：求和中的每一项，或仅整体。</translation>
    </message>
    <message>
        <source>Each term</source>
        <translation>每一项</translation>
    </message>
    <message>
        <source>The whole</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Two or three formulas in place of the one, such as x1, 1 - x1^2 - x2^2. All are maximised, unless Minimise is on.</source>
        <translation>用两个或三个公式代替单一公式，例如 x1, 1 - x1^2 - x2^2。除非开启“最小化”，否则全部最大化。</translation>
    </message>
    <message>
        <source>For each objective, the worst score or cost that still counts towards the hypervolume.</source>
        <translation>每个目标仍计入超体积的最差得分或成本。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The greatest error that counts as solved.</source>
        <translation>算作已解决的最大误差。</translation>
    </message>
    <message>
        <source>One smooth bowl: the cost is the sum of the squares of the genes.</source>
        <translation>一个光滑的碗：成本是各基因的平方和。</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>椭球</translation>
    </message>
    <message>
        <source>A narrow bowl, in which the last gene costs a million times as much as the first.</source>
        <translation>一个狭窄的碗，最后一个基因的成本是第一个的一百万倍。</translation>
    </message>
    <message>
        <source>Rosenbrock</source>
        <translation>Rosenbrock</translation>
    </message>
    <message>
        <source>A long, curved valley. The cost is lowest where every gene is 1.</source>
        <translation>一条又长又弯的山谷。每个基因都为 1 时成本最低。</translation>
    </message>
    <message>
        <source>A bowl covered with small dips, of which the one in the middle costs least.</source>
        <translation>一个布满小坑的碗，正中的那个成本最低。</translation>
    </message>
    <message>
        <source>Ackley</source>
        <translation>Ackley</translation>
    </message>
    <message>
        <source>A dimpled plain of high cost, with one deep funnel in the middle.</source>
        <translation>一片坑坑洼洼的高成本平原，正中有一个深漏斗。</translation>
    </message>
    <message>
        <source>Travelling salesman</source>
        <translation>旅行商</translation>
    </message>
    <message>
        <source>The cost is the length of a round trip through all cities.</source>
        <translation>成本是走遍所有城市再回到起点的路程。</translation>
    </message>
    <message>
        <source>ZDT1</source>
        <translation>ZDT1</translation>
    </message>
    <message>
        <source>Two costs in conflict, with a front that is convex.</source>
        <translation>两个相互冲突的成本，前沿是凸的。</translation>
    </message>
    <message>
        <source>ZDT2</source>
        <translation>ZDT2</translation>
    </message>
    <message>
        <source>Two costs in conflict, with a front that is concave.</source>
        <translation>两个相互冲突的成本，前沿是凹的。</translation>
    </message>
    <message>
        <source>ZDT3</source>
        <translation>ZDT3</translation>
    </message>
    <message>
        <source>Two costs in conflict, with a front in five pieces.</source>
        <translation>两个相互冲突的成本，前沿分为五段。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1已更改</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>The lowest joint reaches %L1 m</source>
        <translation>最低的关节达到 %L1 m</translation>
    </message>
    <message>
        <source>Each row is moved by each column</source>
        <translation>每一行受每一列推动</translation>
    </message>
    <message>
        <source>Confirm thoroughly</source>
        <translation>彻底确认</translation>
    </message>
    <message>
        <source>Also tries the larger copy of a finalist whose small copy looks likely to race. That takes longer, and lets more tables pass.</source>
        <translation>即使入围者的小副本看起来会狂奔，也尝试其较大的副本。这样更费时，但会有更多的表通过。</translation>
    </message>
    <message>
        <source>Penalty for fading</source>
        <translation>衰减惩罚</translation>
    </message>
    <message>
        <source>How much a finalist loses for having slowed to below the band by the end of its confirmation.</source>
        <translation>入围者在确认结束时若已减速到速度区间以下，会损失多少得分。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算精度</translation>
    </message>
    <message>
        <source>The precision of strict physics. Single is faster. An audit always checks in double precision.</source>
        <translation>严格物理的计算精度。单精度更快。审查始终以双精度进行。</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>单精度</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>双精度</translation>
    </message>
</context>
<context>
    <name>Preset</name>
    <message>
        <source>Selection methods</source>
        <translation>选择方法</translation>
    </message>
    <message>
        <source>Amoebas</source>
        <translation>变形虫</translation>
    </message>
    <message>
        <source>Soft bodies creep about inside white membranes.</source>
        <translation>柔软的身体裹在白色的膜里四处蠕动。</translation>
    </message>
    <message>
        <source>Caterpillars</source>
        <translation>毛毛虫</translation>
    </message>
    <message>
        <source>Segmented bodies crawl through a white lattice, between resting eggs.</source>
        <translation>分节的身体在静止的卵之间，爬过白色的格网。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Layered cells drift through a blue sea, and now and then swallow each other.

Drag a cell of the rule matrix up or down, and watch the world and the charts respond. Ctrl+Z takes it back.</source>
        <translation>分层的细胞在蓝色的海中漂流，不时相互吞噬。

上下拖动规则矩阵中的一个单元格，观察世界和图表如何响应。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链条</translation>
    </message>
    <message>
        <source>Each species holds on to its two neighbours and repels the rest, so beads link into chains. The table is symmetric, and only the noise keeps it moving.</source>
        <translation>每个物种拉住相邻的两个物种并排斥其余物种，于是珠子连成链条。规则表是对称的，全靠噪声维持运动。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>Red chases Blue, and Blue flees Red. Two unequal rules are enough to keep a world moving.

Press Symmetric to end the chase.</source>
        <translation>红追逐蓝，蓝逃离红。两条不对等的规则就足以让世界动个不停。

按“对称”可结束追逐。</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Dense heads push bow waves through a haze, with red tails behind.</source>
        <translation>致密的彗头在薄雾中推出弓形波，身后拖着红色的尾巴。</translation>
    </message>
    <message>
        <source>Skaters</source>
        <translation>滑冰者</translation>
    </message>
    <message>
        <source>On ice, feet have a tenth of their friction.</source>
        <translation>在冰面上，脚的摩擦力只有十分之一。</translation>
    </message>
    <message>
        <source>Moon hoppers</source>
        <translation>月球跳跃者</translation>
    </message>
    <message>
        <source>Climbers</source>
        <translation>攀登者</translation>
    </message>
    <message>
        <source>A hill of ten degrees, down which most newborns slide.</source>
        <translation>十度的山坡，大多数新生个体都会滑下去。</translation>
    </message>
    <message>
        <source>Swimmers</source>
        <translation>游泳者</translation>
    </message>
    <message>
        <source>No weight, and water that resists a rod moving sideways far more than one moving lengthways.</source>
        <translation>没有重量，水对横向移动的杆的阻力远大于纵向移动的杆。</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Random bodies of joints and muscles evolve to go as far as they can in fifteen seconds.

Press Run. Click any body in the population to see how it works, and change it.</source>
        <translation>由关节和肌肉随机组成的身体不断进化，力求在十五秒内走得最远。

按“运行”。点击种群中的任一身体，可查看它如何运作并加以修改。</translation>
    </message>
    <message>
        <source>In a box</source>
        <translation>箱中</translation>
    </message>
    <message>
        <source>The same rules on a third axis. Drag to go round the box, and turn the wheel to zoom.</source>
        <translation>同样的规则加上第三个轴。拖动可绕箱体旋转，滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>The article</source>
        <translation>文章版</translation>
    </message>
    <message>
        <source>The Swarma wiki&apos;s retelling: each Floy heeds its nearest neighbours, and the flock is looser.</source>
        <translation>集智百科（Swarma）的转述：每个 Floy 关注离它最近的邻居，群体更松散。</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>谨慎</translation>
    </message>
    <message>
        <source>Evolving Floys for whom safety counts three times as much as biting.</source>
        <translation>进化的 Floy，安全的分量是咬击的三倍。</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>进化</translation>
    </message>
    <message>
        <source>Each local has twelve genes of its own. Those that bite the stranger and stay near their flockmates become the parents of the next generation.</source>
        <translation>每个本地者都有自己的十二个基因。咬外来者并靠近同伴的个体成为下一代的亲本。</translation>
    </message>
    <message>
        <source>Risk Taking</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>Evolving Floys for whom biting counts three times as much as safety.</source>
        <translation>进化的 Floy，咬击的分量是安全的三倍。</translation>
    </message>
    <message>
        <source>Floys</source>
        <translation>Floys</translation>
    </message>
    <message>
        <source>Ariel Dolan&apos;s flock. Each Floy heeds two neighbours and the middle of its territory.

Press Strangers, and watch the locals attack.</source>
        <translation>Ariel Dolan 的群体。每个 Floy 关注两个邻居和领地的中心。

按“外来者”，看本地者发起攻击。</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>The model&apos;s defaults: five species, with rules drawn from the seed.</source>
        <translation>模型的默认设置：五个物种，规则由种子随机生成。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Each species is drawn only to the next, and the last to the first. They settle into spinning pinwheels.</source>
        <translation>每个物种只被下一个物种吸引，最后一个被第一个吸引。它们最终形成旋转的风车。</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Each species clumps and follows the next, so the clumps line up and slither.</source>
        <translation>每个物种聚成团并跟随下一个物种，于是各团排成一列蜿蜒前行。</translation>
    </message>
    <message>
        <source>Fast, banded bodies plough lanes through green plankton.</source>
        <translation>带条纹的身体飞快游动，在绿色的浮游生物中犁出通道。</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>脉络</translation>
    </message>
    <message>
        <source>Red channels with green walls spread slowly through the whole world.</source>
        <translation>带绿色管壁的红色通道慢慢蔓延到整个世界。</translation>
    </message>
    <message>
        <source>Two ways of choosing parents breed walkers on flat ground, and an audit checks their champions.</source>
        <translation>用两种选择亲本的方法在平地上培育行走者，再审查它们的冠军。</translation>
    </message>
    <message>
        <source>Three methods in two environments</source>
        <translation>两种环境中的三种方法</translation>
    </message>
    <message>
        <source>Does the order of the methods on flat ground hold on the Moon?</source>
        <translation>各方法在平地上的排序，到了月球还成立吗？</translation>
    </message>
    <message>
        <source>Selection in a flock</source>
        <translation>群体中的选择</translation>
    </message>
    <message>
        <source>Flocks evolve for 30 generations, and are judged by how often they bite the stranger.</source>
        <translation>群体进化 30 代，以咬外来者的频率来评判。</translation>
    </message>
    <message>
        <source>Neighbours in a flock</source>
        <translation>群体中的邻居</translation>
    </message>
    <message>
        <source>Does a flock keep closer together when each Floy heeds more neighbours?</source>
        <translation>每个 Floy 留意更多邻居时，群体会聚得更紧吗？</translation>
    </message>
    <message>
        <source>Mutation against selection</source>
        <translation>突变与选择</translation>
    </message>
    <message>
        <source>Which rate of mutation suits which method?</source>
        <translation>哪种突变率适合哪种方法？</translation>
    </message>
    <message>
        <source>One rule in a world of particles</source>
        <translation>粒子世界中的一条规则</translation>
    </message>
    <message>
        <source>The first species repels, ignores or attracts itself.</source>
        <translation>第一个物种排斥、无视或吸引同类。</translation>
    </message>
    <message>
        <source>Tournament sizes</source>
        <translation>不同的锦标赛规模</translation>
    </message>
    <message>
        <source>One method at five strengths, on a smooth problem and on a rugged one.</source>
        <translation>同一种方法的五种强度，分别用于一个平滑的问题和一个崎岖的问题。</translation>
    </message>
    <message>
        <source>Eight methods on three problems</source>
        <translation>三个问题上的八种方法</translation>
    </message>
    <message>
        <source>Which way of choosing parents wins where, and is it more than pressure? It takes a few seconds.</source>
        <translation>哪种选择亲本的方法在哪里获胜？原因是否不止于选择压力？只需几秒钟。</translation>
    </message>
    <message>
        <source>Your own formula</source>
        <translation>你自己的公式</translation>
    </message>
    <message>
        <source>Type any fitness under Formula, in the genes x1 and x2, and the landscape follows. It may use + - * / ^, comparisons, and functions such as sin, exp, sqrt, abs, min and max.

Try -abs(x1^2 + x2^2 - 9) for a ring.</source>
        <translation>在“公式”中用基因 x1 和 x2 输入任意适应度，地形会随之改变。可以使用 + - * / ^、比较运算，以及 sin、exp、sqrt、abs、min、max 等函数。

试试 -abs(x1^2 + x2^2 - 9)，会得到一个环。</translation>
    </message>
    <message>
        <source>A rugged landscape</source>
        <translation>崎岖的地形</translation>
    </message>
    <message>
        <source>What each bit is worth depends at random on the next five, so there are many peaks. The status bar gives the height of the highest.

Try new seeds: the landscape stays the same, but the population climbs another peak. With a k of 0 there is only one.</source>
        <translation>每一位的价值随机地取决于其后的五位，因此有许多山峰。状态栏给出最高峰的高度。

试试新的种子：地形保持不变，但种群会登上另一座峰。k 为 0 时只有一座峰。</translation>
    </message>
    <message>
        <source>The (1+1) EA</source>
        <translation>(1+1) EA</translation>
    </message>
    <message>
        <source>One parent has one mutated child, which replaces it unless it is worse. Theory says that this takes 1,070 evaluations on average to solve OneMax, and 8,574 to solve Leading ones.

Run it with a few seeds, and read where it was solved in the status bar.</source>
        <translation>一个亲本产生一个突变的子代，子代只要不比亲本差就取代它。理论上，解出 OneMax 平均需要 1,070 次评估，解出 LeadingOnes 平均需要 8,574 次。

用几个种子运行，并在状态栏查看何时解出。</translation>
    </message>
    <message>
        <source>Many peaks</source>
        <translation>多峰</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>There is no mutation and no crossover, so selection can only copy. Step through the generations, and watch the best genome fill the picture.

A tournament of 2 takes about nine generations. Try a tournament of 8, and then Random parents, under which chance alone decides.</source>
        <translation>没有突变也没有交叉，因此选择只能复制。逐代前进，看最佳基因组填满画面。

规模为 2 的锦标赛约需九代。试试规模为 8 的锦标赛，再试试全凭偶然的“随机亲本”。</translation>
    </message>
    <message>
        <source>A trap for the greedy</source>
        <translation>为贪心者设的陷阱</translation>
    </message>
    <message>
        <source>OneMax</source>
        <translation>OneMax</translation>
    </message>
    <message>
        <source>The simplest test of a genetic algorithm: the more ones, the fitter. Each row is an individual, with the best at the top, and a light cell is a one.

Press Run, and watch the columns fill. Then change Selection, and see in the Selection panel who gets the children.</source>
        <translation>遗传算法最简单的测试：1 越多，适应度越高。每一行是一个个体，最佳的在最上面，浅色单元格表示 1。

按“运行”，看各列逐渐填满。然后更改“选择”，在“选择”面板中看看谁得到了子代。</translation>
    </message>
    <message>
        <source>Each dot is an individual with two real genes, on a landscape where lighter is higher. The peak in the middle is the highest.

The population soon gathers round one peak. Set Survival to Crowding, turn Crossover off and restart, and it holds dozens at once.</source>
        <translation>每个点是带有两个实数基因的个体，地形越亮越高。中央的峰最高。

种群很快会聚集在一个峰周围。把存活设为排挤，关闭交叉并重新开始，它就能同时占据几十个峰。</translation>
    </message>
    <message>
        <source>Lesson: a cheat</source>
        <translation>课程：作弊</translation>
    </message>
    <message>
        <source>Thrifty walkers</source>
        <translation>节能行走者</translation>
    </message>
    <message>
        <source>Race walkers</source>
        <translation>竞走者</translation>
    </message>
    <message>
        <source>The goal is distance without hopping: time in the air costs dearly. The Gait tab of the inspector shows that a foot is always down.</source>
        <translation>目标是不跳跃地前进：腾空时间会被重罚。检查器的“步态”页显示始终有脚着地。</translation>
    </message>
    <message>
        <source>High jumpers</source>
        <translation>跳高者</translation>
    </message>
    <message>
        <source>The goal is height: how far above the ground the lowest joint gets. Distance counts for nothing.</source>
        <translation>目标是高度：最低的关节能离地多高。距离不计分。</translation>
    </message>
    <message>
        <source>Hurdlers</source>
        <translation>跨栏者</translation>
    </message>
    <message>
        <source>Hurdles stand in the way. Choose another terrain in the parameters, or press Draw Terrain and drag in the arena.</source>
        <translation>路上立着栏架。可以在参数中另选地形，或按“绘制地形”后在赛场中拖动。</translation>
    </message>
    <message>
        <source>Strict walkers</source>
        <translation>严格行走者</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Pitfall: the colours blur</source>
        <translation>陷阱：颜色难辨</translation>
    </message>
    <message>
        <source>Pitfall: the motion dies</source>
        <translation>陷阱：运动消亡</translation>
    </message>
    <message>
        <source>Pitfall: fast jitter</source>
        <translation>陷阱：快速抖动</translation>
    </message>
    <message>
        <source>Pitfall: frozen lumps</source>
        <translation>陷阱：冻结的团块</translation>
    </message>
    <message>
        <source>Many Floys</source>
        <translation>许多 Floy</translation>
    </message>
    <message>
        <source>One Floy</source>
        <translation>一只 Floy</translation>
    </message>
    <message>
        <source>Pitfall: one racing body</source>
        <translation>陷阱：一个狂奔的整体</translation>
    </message>
    <message>
        <source>Pitfall: slow steps</source>
        <translation>陷阱：每步太慢</translation>
    </message>
    <message>
        <source>The tutorial&apos;s world</source>
        <translation>教程中的世界</translation>
    </message>
    <message>
        <source>Two Floys</source>
        <translation>两只 Floy</translation>
    </message>
    <message>
        <source>Two swarms</source>
        <translation>两个群体</translation>
    </message>
    <message>
        <source>Pitfall: all at the walls</source>
        <translation>陷阱：全都贴墙</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>狂欢节</translation>
    </message>
    <message>
        <source>Five species chase each other round a circle, in every colour at once.</source>
        <translation>五个物种绕圈互相追逐，各种颜色同时出现。</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>彩屑</translation>
    </message>
    <message>
        <source>Nine species make and break small knots in a fine dust.</source>
        <translation>九个物种在细尘中不断结成又拆散小团。</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>珊瑚</translation>
    </message>
    <message>
        <source>Tiny round polyps crowd a reef, and some of them boil over.</source>
        <translation>细小的圆形水螅体挤满礁石，其中一些沸腾起来。</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Flakes drift and flare. The brighter a particle is, the faster it moves.</source>
        <translation>火星飘动、闪燃。粒子越亮，运动越快。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>A few hundred lights dart about and never settle.</source>
        <translation>几百点光四处飞舞，从不停歇。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Three species each hunt the next and flee the last, and burst wherever they meet.

Drag a cell of the rule matrix up or down, and watch the world and the charts respond. Ctrl+Z takes it back, and F11 fills the screen.</source>
        <translation>三个物种各自追逐下一个、躲避上一个，相遇之处便迸发开来。

上下拖动规则矩阵的一个单元格，观察世界和图表的反应。Ctrl+Z 可撤销，F11 可全屏。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>霜花</translation>
    </message>
    <message>
        <source>Fine blue fans open and close on a white ground.</source>
        <translation>纤细的蓝色扇形在白底上开合。</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨线</translation>
    </message>
    <message>
        <source>Only 220 particles, seen from close up, each drawing its own line.</source>
        <translation>只有 220 个粒子，近距离观看，每个都画出自己的线。</translation>
    </message>
    <message>
        <source>Water lilies</source>
        <translation>睡莲</translation>
    </message>
    <message>
        <source>A few large rotors turn in a walled pond.</source>
        <translation>几个大转子在有围墙的池塘里转动。</translation>
    </message>
    <message>
        <source>Pinwheels</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Small wheels of four colours spin on paper.</source>
        <translation>四色的小轮在纸上旋转。</translation>
    </message>
    <message>
        <source>Plankton</source>
        <translation>浮游生物</translation>
    </message>
    <message>
        <source>Hundreds of glowing specks slowly swallow each other in a wide sea.</source>
        <translation>数百个发光的小点在辽阔的海中慢慢互相吞并。</translation>
    </message>
    <message>
        <source>Reactors</source>
        <translation>反应堆</translation>
    </message>
    <message>
        <source>Cold violet cells lie among a few that run hot. Colour shows speed.</source>
        <translation>冰冷的紫色细胞之间有几个炽热的。颜色表示速度。</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Two species stream in channels between islands of the third.</source>
        <translation>两个物种在第三个物种的岛屿之间沿河道流动。</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>丝绸</translation>
    </message>
    <message>
        <source>Gold and rose chase each other over long distances, in slow folds.</source>
        <translation>金色与玫红远远地互相追逐，形成缓缓的褶皱。</translation>
    </message>
    <message>
        <source>Tides</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>Wide, fast waves of four species sweep through each other.</source>
        <translation>四个物种宽阔而迅疾的波浪互相穿过。</translation>
    </message>
    <message>
        <source>Two species that ignore each other.

In the rule matrix, type 1 at row Red, column Blue, and -1 at row Blue, column Red: red hunts and blue flees. Then set Species to 3 and choose Generate &gt; Ring: each species follows the next, and they gather into beads.</source>
        <translation>两个互不理睬的物种。

在规则矩阵的红行蓝列输入 1，蓝行红列输入 -1：红色追，蓝色逃。再把物种数设为 3 并选择“生成 &gt; 环”：每个物种跟随下一个，聚成一颗颗珠子。</translation>
    </message>
    <message>
        <source>Fireworks in 3D</source>
        <translation>三维烟花</translation>
    </message>
    <message>
        <source>Three species hunt each other through a box.</source>
        <translation>三个物种在箱体里互相追猎。</translation>
    </message>
    <message>
        <source>Cells in 3D</source>
        <translation>三维细胞</translation>
    </message>
    <message>
        <source>Rotors</source>
        <translation>转球</translation>
    </message>
    <message>
        <source>The rules of Pinwheels make balls that turn as they drift.</source>
        <translation>“风车”的规则形成一边漂移一边转动的球。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>A pull to the centre holds a chase together, and it flares out on every side.</source>
        <translation>向心拉力把追逐聚在一起，向四面八方喷发。</translation>
    </message>
    <message>
        <source>The goal is distance for each joule of muscle work. Compare the champion&apos;s work with that of the plain walkers.</source>
        <translation>目标是每焦耳肌肉功所走的距离。请把冠军的功与普通行走者的功比较。</translation>
    </message>
    <message>
        <source>With a sixth of the gravity, feet have little grip and every hop is long.</source>
        <translation>重力只有六分之一，脚的抓地力很小，每一跳都很远。</translation>
    </message>
    <message>
        <source>The original&apos;s walkers</source>
        <translation>原版的行走者</translation>
    </message>
    <message>
        <source>The physics of the original program, exactly. Evolution soon finds its gaps, so these distances are not to be trusted. Audit the champion to see how it cheats.</source>
        <translation>与原版程序完全相同的物理。进化很快会找到其中的漏洞，所以这些距离不可信。审查冠军，看看它如何作弊。</translation>
    </message>
    <message>
        <source>The usual walkers, to set beside the original&apos;s. Here feet cannot creep, springs start at rest and no push gives free energy. Audit the champion of each to see the difference.</source>
        <translation>普通的行走者，用来与原版的对照。这里脚不会蠕滑，弹簧从静止开始，碰撞也不会凭空带来能量。分别审查两者的冠军，看看差别。</translation>
    </message>
    <message>
        <source>A genetic algorithm against the baselines</source>
        <translation>遗传算法对比基线方法</translation>
    </message>
    <message>
        <source>How near to the optimum do a genetic algorithm and three standard methods come on four problems? It takes a few seconds.</source>
        <translation>遗传算法和三种标准方法在四个问题上能多接近最优值？需要几秒钟。</translation>
    </message>
    <message>
        <source>Bred on one course or on five</source>
        <translation>在一条还是五条赛道上培育</translation>
    </message>
    <message>
        <source>Do walkers that were bred on five rough courses go further on unseen ones? Each body then takes five trials, so this takes some minutes.</source>
        <translation>在五条崎岖赛道上培育的行走者，在未见过的赛道上会走得更远吗？每个身体要试跑五次，所以需要几分钟。</translation>
    </message>
    <message>
        <source>Does rich food make organisms small?</source>
        <translation>丰富的食物会使生物体变小吗？</translation>
    </message>
    <message>
        <source>The same founders live on poor, usual and rich ground.</source>
        <translation>同样的始祖分别生活在贫乏、普通和肥沃的地面上。</translation>
    </message>
    <message>
        <source>Tuned against untuned</source>
        <translation>调参与未调参</translation>
    </message>
    <message>
        <source>Does the order of four methods hold when each has had the same chance to find its best settings? It takes a few seconds.</source>
        <translation>当四种方法都有同样的机会找到各自的最佳设置时，它们的次序还成立吗？需要几秒钟。</translation>
    </message>
    <message>
        <source>This body was bred under the original physics, and the arena shows it under both. Under the original it lives off errors of the coarse time step. Under strict physics those are gone, and so is its speed.

Open Details in the Genome dock, and press Audit to see what gives it away.</source>
        <translation>这个身体是在原版物理下进化出来的，赛场同时显示它在两种物理下的表现。在原版物理下，它靠粗时间步长的误差前进。在严格物理下误差消失，它的速度也随之消失。

在“基因组”面板中展开“详情”，再按“审查”，看看它在哪里露出破绽。</translation>
    </message>
    <message>
        <source>Far or thrifty</source>
        <translation>走得远还是省力</translation>
    </message>
    <message>
        <source>Two goals at once: to go far, and to do little work. No body is best at both, so NSGA-II breeds a whole front of them. Run it, and point along the front to play each, from the thrifty crawler to the costly sprinter.</source>
        <translation>同时有两个目标：走得远，做功少。没有身体能两样都最好，所以 NSGA-II 培育出整条前沿。运行它，然后沿前沿移动指针来播放每一个，从省力的爬行者到费力的短跑者。</translation>
    </message>
    <message>
        <source>Rich Jungle</source>
        <translation>丰饶丛林</translation>
    </message>
    <message>
        <source>Food is plentiful, and so are neighbours. Bodies become small and slow, and bite all the time.

Set Bite to 0, and watch the mouths dwindle.</source>
        <translation>食物充足，邻居也多。身体变得又小又慢，常常互相啃咬。

把“啃咬量”设为 0，看看嘴如何变少。</translation>
    </message>
    <message>
        <source>Two Countries</source>
        <translation>两个国度</translation>
    </message>
    <message>
        <source>The middle is rich and the sides are poor. Small biters crowd the middle, while larger and faster bodies roam outside.

Click one of each, and compare them in the tank.</source>
        <translation>中间肥沃，两侧贫乏。小型啃咬者挤在中间，更大更快的身体在外面游荡。

各点击一个，在水槽中比较它们。</translation>
    </message>
    <message>
        <source>Poor Pasture</source>
        <translation>贫瘠牧场</translation>
    </message>
    <message>
        <source>Food is scarce, so it pays to keep moving. Large, fast grazers take over, and they seldom bite.

Paint some rich ground, and see what settles there.</source>
        <translation>食物稀少，不停移动才划算。大而快的采食者占据上风，它们很少啃咬。

画一些肥沃的地面，看看谁会在那里定居。</translation>
    </message>
    <message>
        <source>Oases</source>
        <translation>绿洲</translation>
    </message>
    <message>
        <source>Rich islands lie in a desert where nothing grows, so each can keep a family of its own.

Paint a bridge of rich ground between two, and see who crosses it.</source>
        <translation>肥沃的岛屿散布在寸草不生的荒漠中，每座岛都可以有自己的家系。

在两座岛之间画一条肥沃的桥，看看谁会过桥。</translation>
    </message>
    <message>
        <source>Sprinters</source>
        <translation>短跑者</translation>
    </message>
    <message>
        <source>With less friction, bodies glide far and fast.

After a few minutes, hold a duel with an earlier moment to see whether they have adapted.</source>
        <translation>摩擦更小，身体滑得又远又快。

几分钟后，与较早的时刻对决，看看它们是否已经适应。</translation>
    </message>
    <message>
        <source>Tide Pool</source>
        <translation>潮池</translation>
    </message>
    <message>
        <source>A world so small that you can watch every bite and birth. In so few, chance counts for much.</source>
        <translation>这个世界很小，每一次啃咬和出生都看得见。个体这么少，偶然的作用很大。</translation>
    </message>
    <message>
        <source>Ecosystem</source>
        <translation>生态系统</translation>
    </message>
    <message>
        <source>Every organism is a few particles with a rule matrix of its own. Those that gather energy have children, and nothing else decides who wins.

Click one to follow it. Change a cell of its genome, and release a few.</source>
        <translation>每个生物体都是几个粒子，有自己的规则矩阵。积累了能量的会有后代，除此之外没有什么决定胜负。

点击一个来跟随它。修改其基因组的一个单元格，再投放几个。</translation>
    </message>
    <message>
        <source>The butterfly effect</source>
        <translation>蝴蝶效应</translation>
    </message>
    <message>
        <source>A hundredth of a pixel decides the future of one world, and makes no difference to another.</source>
        <translation>百分之一像素决定了一个世界的未来，对另一个世界却毫无影响。</translation>
    </message>
    <message>
        <source>A chase from two cells</source>
        <translation>两个单元格造就追逐</translation>
    </message>
    <message>
        <source>Two cells of the matrix turn a still world into a chase.</source>
        <translation>矩阵中的两个单元格让静止的世界变成一场追逐。</translation>
    </message>
    <message>
        <source>Twelve species are too many to tell apart. Those with similar rules can share one of three colours.</source>
        <translation>十二个物种太多，难以分辨。规则相似的物种可以共用三种颜色之一。</translation>
    </message>
    <message>
        <source>Only one cell is not zero, so friction soon stops nearly everything. With a chase in the table, the world moves again.</source>
        <translation>只有一个单元格不是零，所以摩擦很快让几乎一切停下。在规则表中加入追逐，世界就会再次运动。</translation>
    </message>
    <message>
        <source>Through their own bodies</source>
        <translation>穿过自己的身体</translation>
    </message>
    <message>
        <source>Bodies that may pass through themselves come to do so.</source>
        <translation>允许穿过自身的身体，就会学着这样做。</translation>
    </message>
    <message>
        <source>The force is so large that the particles overshoot at every step. Under a weaker force they follow smooth paths.</source>
        <translation>力太大，粒子每一步都会冲过头。力较弱时，它们沿平滑的路径运动。</translation>
    </message>
    <message>
        <source>Evolution finds loopholes</source>
        <translation>进化会钻空子</translation>
    </message>
    <message>
        <source>Evolution finds the errors of a simulator, and lives off them.</source>
        <translation>进化会找到模拟器的误差，并靠它们生存。</translation>
    </message>
    <message>
        <source>Every cell attracts, so the particles shrink to a few points and stop. Less force, more inertia and noise only ease that.</source>
        <translation>每个单元格都是吸引，所以粒子缩成几个点后停下。减小力、增大惯性和加入噪声都只能缓解。</translation>
    </message>
    <message>
        <source>Three hundred Floys move as one flock, although each heeds only two others and none leads.</source>
        <translation>三百只 Floy 结成一个群体运动，尽管每只只留意另外两只，而且没有领头者。</translation>
    </message>
    <message>
        <source>Natural selection</source>
        <translation>自然选择</translation>
    </message>
    <message>
        <source>Nobody scores these organisms, and yet they adapt to their habitat.</source>
        <translation>没有谁给这些生物打分，它们却适应了栖息地。</translation>
    </message>
    <message>
        <source>With nobody to follow, a Floy feels only the middle of its territory.</source>
        <translation>没有可跟随的同伴时，Floy 只感受到领地的中心。</translation>
    </message>
    <message>
        <source>Selection pressure</source>
        <translation>选择压力</translation>
    </message>
    <message>
        <source>Twins show what harder selection gains, and what it costs.</source>
        <translation>孪生世界展示更强的选择有何得失。</translation>
    </message>
    <message>
        <source>The bodies swallow each other, and the larger they grow, the faster they go. Without mutual attraction they fall apart.</source>
        <translation>这些聚体互相吞并，长得越大跑得越快。没有相互吸引，它们就会散开。</translation>
    </message>
    <message>
        <source>Every neighbour within the radius costs time, so a smaller radius makes the steps faster.</source>
        <translation>半径内的每个邻居都要花时间，所以减小半径能让每一步更快。</translation>
    </message>
    <message>
        <source>A stranger</source>
        <translation>外来者来了</translation>
    </message>
    <message>
        <source>A flock defends its territory, although nobody leads it.</source>
        <translation>群体保卫自己的领地，尽管没有领头者。</translation>
    </message>
    <message>
        <source>When greed fails</source>
        <translation>贪心何时失败</translation>
    </message>
    <message>
        <source>Where every small step leads away from the best, greed fails and variety wins.</source>
        <translation>当每一小步都背离最优时，贪心会失败，多样性会取胜。</translation>
    </message>
    <message>
        <source>The world of the Particle Life tutorial. Its listing has the sign of its rules reversed, so press Negate after typing in a table from it.</source>
        <translation>Particle Life 教程中的世界。教程代码里规则的符号是相反的，所以照着输入规则表后请按“取反”。</translation>
    </message>
    <message>
        <source>Two Floys fly as a pair, and that is already chaotic.</source>
        <translation>两只 Floy 结伴飞行，而这已经是混沌的。</translation>
    </message>
    <message>
        <source>Without free will, a flock can split into swarms that never mix.</source>
        <translation>没有自由意志时，群体可能分裂成永不混合的小群。</translation>
    </message>
    <message>
        <source>Selection makes walkers</source>
        <translation>选择造就行走者</translation>
    </message>
    <message>
        <source>Mutation alone makes no walkers. A twin without selection shows it.</source>
        <translation>光靠突变造不出行走者。没有选择的孪生世界可以说明这一点。</translation>
    </message>
    <message>
        <source>Every cell repels, so most of the particles end at the walls. A pull to the centre brings them back.</source>
        <translation>每个单元格都是排斥，所以大多数粒子停在墙边。指向中心的拉力能把它们拉回来。</translation>
    </message>
    <message>
        <source>Packing a knapsack</source>
        <translation>装背包</translation>
    </message>
    <message>
        <source>Each bit says whether one item is packed, and the sack has room for half their weight. An item is as wide as it is heavy, and as tall as it is valuable.

Press Run, and watch slim, tall items push wide, flat ones out of the sack. The status bar gives the best value that is possible.</source>
        <translation>每个比特表示是否装入一件物品，背包只能容纳总重量的一半。物品越重越宽，越值钱越高。

按“运行”，看瘦高的物品把扁宽的物品挤出背包。状态栏给出可能的最高价值。</translation>
    </message>
    <message>
        <source>Each block of five bits is worth most when it is all ones, but every step towards that makes it worse. A tournament of 16 rushes to zeros, and stays below the optimum of 50.

Set Survival to Crowding and restart. It keeps the rare blocks of ones alive for crossover to join. That reaches 49 with this seed, and 50 with most others.</source>
        <translation>每五位一块，全为 1 时得分最高，但朝它迈出的每一步都会变差。规模为 16 的锦标赛冲向 0，停在最优值 50 之下。

把存活设为“排挤”并重新开始。它让稀有的全 1 块存活下来，供交叉拼合。用这个种子能达到 49，用大多数其他种子能达到 50。</translation>
    </message>
    <message>
        <source>A travelling salesman</source>
        <translation>旅行商问题</translation>
    </message>
    <message>
        <source>A genome is an order in which to visit the cities, and its cost is the length of the round trip. The bright line is the best tour, and the faint ones are the legs of all the others.

Press Run, and watch it untangle. Click to add a city, drag one to move it, and right-click one to remove it.</source>
        <translation>基因组是访问各城市的顺序，其成本是环游的路程。亮线是最佳路线，暗线是其他所有个体的路段。

按“运行”，看它逐渐解开。单击可添加城市，拖动可移动城市，右击可删除城市。</translation>
    </message>
    <message>
        <source>CMA-ES in a valley</source>
        <translation>山谷中的 CMA-ES</translation>
    </message>
    <message>
        <source>CMA-ES draws its children from a normal distribution, shown as ellipses at one and two standard deviations. It learns the shape from the steps that paid.

Step through the generations, and watch the ellipses stretch along Rosenbrock&apos;s curved valley. Once they have shrunk to nothing, it starts again with twice the children.</source>
        <translation>CMA-ES 从一个正态分布中抽取子代，图中的椭圆表示一个和两个标准差。它从有收获的步子中学习形状。

逐代单步执行，看椭圆沿 Rosenbrock 的弯曲山谷伸长。椭圆缩到消失后，它以两倍的子代数重新开始。</translation>
    </message>
    <message>
        <source>Two costs in conflict</source>
        <translation>相互冲突的两个成本</translation>
    </message>
    <message>
        <source>Neither cost can fall far without raising the other, so there is no single best. NSGA-II keeps the front: those that no other beats in both costs.

Press Run, and watch the front sink towards its limit, which has a hypervolume of 0.877. Then set Problem to ZDT3, whose front comes in pieces.</source>
        <translation>任何一个成本都无法大幅下降而不抬高另一个，所以没有唯一的最佳。NSGA-II 保留前沿：没有谁在两个成本上都胜过它们的那些个体。

按“运行”，看前沿逐渐逼近极限，极限的超体积为 0.877。然后把“问题”设为 ZDT3，它的前沿是分段的。</translation>
    </message>
    <message>
        <source>Light and motion</source>
        <translation>光与运动</translation>
    </message>
    <message>
        <source>Lifelike bodies</source>
        <translation>仿佛有生命的聚体</translation>
    </message>
    <message>
        <source>In three dimensions</source>
        <translation>三维世界</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Flocks</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>Evolving flocks</source>
        <translation>进化的群体</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Other grounds</source>
        <translation>其他场地</translation>
    </message>
    <message>
        <source>Two kinds of physics</source>
        <translation>两种物理</translation>
    </message>
    <message>
        <source>Habitats</source>
        <translation>栖息地</translation>
    </message>
    <message>
        <source>Strings of bits</source>
        <translation>位串</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>实数</translation>
    </message>
    <message>
        <source>Routes, loads and trade-offs</source>
        <translation>路线、装载与权衡</translation>
    </message>
    <message>
        <source>Red hunts blue, and there is no noise: the same start always gives the same run. Let the chase get going.</source>
        <translation>红追蓝，而且没有噪声：相同的起点总是得到相同的运行。让追逐开始吧。</translation>
    </message>
    <message>
        <source>Make a twin in which one particle is moved by a hundredth of a pixel. At first nobody could tell the two apart.</source>
        <translation>建立一个孪生世界，其中一个粒子被移动百分之一像素。起初谁也分不出两者。</translation>
    </message>
    <message>
        <source>Run on. Each mark of this axis multiplies the distance, so a straight rise means that the gap keeps doubling, until the worlds are unlike. That is chaos.</source>
        <translation>继续运行。这根轴上每个刻度都成倍增加，所以直线上升表示差距不断翻倍，直到两个世界完全不同。这就是混沌。</translation>
    </message>
    <message>
        <source>Now let the species repel each other equally. With nobody hunting, the world comes to rest.</source>
        <translation>现在让两个物种同等地互相排斥。没有追逐者，世界便静止下来。</translation>
    </message>
    <message>
        <source>Nudge a twin again. This time the difference stays far below a pixel: not every world is chaotic.</source>
        <translation>再次轻推一个孪生世界。这次差异远小于一个像素：并非每个世界都是混沌的。</translation>
    </message>
    <message>
        <source>Two species ignore each other, since every cell of the matrix is 0. Run the world: only the noise moves them, and they spread out evenly.</source>
        <translation>矩阵的每个单元格都是 0，所以两个物种互不理睬。运行世界：只有噪声推动它们，它们均匀散开。</translation>
    </message>
    <message>
        <source>A cell says how its row&apos;s species is moved by its column&apos;s. Set row Red, column Blue to 1: red is drawn to blue, and they come closer.</source>
        <translation>每个单元格表示该行的物种如何受该列的物种推动。把红行蓝列设为 1：红被蓝吸引，彼此靠近。</translation>
    </message>
    <message>
        <source>Now set row Blue, column Red to -1. Red hunts and blue flees, so the whole world starts to travel.</source>
        <translation>再把蓝行红列设为 -1。红追蓝逃，整个世界开始移动。</translation>
    </message>
    <message>
        <source>Is it the strength that drives them, or the disagreement? In a twin, blue likes red as much as red likes blue. The twin all but stops.</source>
        <translation>驱动它们的是力的大小，还是两者的不一致？在孪生世界里，蓝喜欢红的程度与红喜欢蓝相同。孪生世界几乎停下。</translation>
    </message>
    <message>
        <source>Twelve species are too many to tell apart. Run the world, and try to say who follows whom.</source>
        <translation>十二个物种太多，难以分辨。运行世界，试着说出谁跟着谁。</translation>
    </message>
    <message>
        <source>Colour them by groups: species with similar rules share one of three colours. Only the look changes, and the motion goes on.</source>
        <translation>按组着色：规则相似的物种共用三种颜色之一。只有外观改变，运动照旧。</translation>
    </message>
    <message>
        <source>Only one cell is not zero. Run the world: friction soon stops nearly everything.</source>
        <translation>只有一个单元格不是零。运行世界：摩擦很快让几乎一切停下。</translation>
    </message>
    <message>
        <source>Let the first species hunt the second, and the second flee. A chase feeds in energy for good, so the world moves again.</source>
        <translation>让第一个物种追第二个，第二个逃跑。追逐不断注入能量，于是世界又动了起来。</translation>
    </message>
    <message>
        <source>Self-collision is off, so a body may pass through itself. Breed fifty generations, and watch the joints of the best.</source>
        <translation>自身碰撞已关闭，所以身体可以穿过自身。繁育五十代，观察最佳个体的关节。</translation>
    </message>
    <message>
        <source>Do they make use of it? In a twin, the same bodies are solid. They get less far: evolution takes whatever the rules allow.</source>
        <translation>它们利用这一点了吗？在孪生世界里，同样的身体是实心的。它们走得没那么远：规则允许什么，进化就利用什么。</translation>
    </message>
    <message>
        <source>The force is so large that the particles overshoot at every step. Run the world: they shake at great speed.</source>
        <translation>力太大，粒子每一步都会冲过头。运行世界：它们高速抖动。</translation>
    </message>
    <message>
        <source>Set Force scale to 0.1. They are much slower, but now they follow smooth paths.</source>
        <translation>把力的倍率设为 0.1。它们慢多了，但现在沿着平滑的路径运动。</translation>
    </message>
    <message>
        <source>The original physics takes coarse time steps, and grips the ground for free. Breed forty generations under it: the bodies get fast.</source>
        <translation>原版物理的时间步很粗，而且能白白抓住地面。在它之下繁育四十代：身体变得很快。</translation>
    </message>
    <message>
        <source>Set Physics to Strict, which closes those gaps. The same bodies lose much of their speed: they had learnt the simulator&apos;s errors.</source>
        <translation>把物理设为“严格”，堵上这些漏洞。同样的身体失去了大部分速度：它们学到的是模拟器的误差。</translation>
    </message>
    <message>
        <source>Every cell attracts. Run the world: the particles rush together.</source>
        <translation>每个单元格都是吸引。运行世界：粒子迅速聚拢。</translation>
    </message>
    <message>
        <source>The usual advice is less force and more inertia. Restart with Force scale 0.02 and Velocity kept 0.9: after the same time, the lumps are looser.</source>
        <translation>通常的建议是减小力、增大惯性。把力的倍率设为 0.02、速度保留率设为 0.9 后重新开始：经过同样的时间，团块更松散。</translation>
    </message>
    <message>
        <source>But that only delays the end. Run on, and they freeze into points all the same.</source>
        <translation>但这只是推迟了结局。继续运行，它们照样冻结成点。</translation>
    </message>
    <message>
        <source>A little noise, such as 0.05, only makes the points shiver.</source>
        <translation>少量噪声（如 0.05）只会让这些点微微颤动。</translation>
    </message>
    <message>
        <source>Set Noise to 2, and they swell into clouds. That is heat, and not life: each particle just wanders.</source>
        <translation>把噪声设为 2，它们就膨胀成云团。这是热运动，不是生命：每个粒子只是在游荡。</translation>
    </message>
    <message>
        <source>What lasts is a repelling core, and a chase in place of the attraction. Then the world moves with no noise at all.</source>
        <translation>持久的办法是加上排斥核心，并用追逐代替吸引。这样即使完全没有噪声，世界也会运动。</translation>
    </message>
    <message>
        <source>Each of three hundred Floys heeds only two others, and none leads. Run the world: they move as one flock.</source>
        <translation>三百只 Floy 各自只留意另外两只，没有领头者。运行世界：它们结成一个群体运动。</translation>
    </message>
    <message>
        <source>Set Collision distance to 2000. The flock becomes a cloud about twice as wide, with less of a common heading.</source>
        <translation>把碰撞距离设为 2000。群体变成大约两倍宽的云团，共同的朝向也减弱了。</translation>
    </message>
    <message>
        <source>Sixty founders have random rules. Nobody scores them: whoever gathers energy has children. Run the world, and most of their lines die out.</source>
        <translation>六十个始祖有着随机的规则。没有谁给它们打分：谁积累了能量，谁就有后代。运行世界，大多数世系会灭绝。</translation>
    </message>
    <message>
        <source>Food runs out where an organism sits, so those that move have more children. Run on: the population becomes faster, although nothing aims at speed.</source>
        <translation>生物停留之处食物会耗尽，所以会移动的生物后代更多。继续运行：种群变得更快，尽管没有什么以速度为目标。</translation>
    </message>
    <message>
        <source>What pays depends on the habitat. In a twin, food grows back three times as fast. It gets crowded there, and more of the energy comes from biting others.</source>
        <translation>什么有利取决于栖息地。在孪生世界里，食物的再生速度是原来的三倍。那里变得拥挤，更多的能量来自咬食其他生物。</translation>
    </message>
    <message>
        <source>With nobody to follow, a Floy feels only the middle of its territory. Run the world: it swings to and fro across it.</source>
        <translation>没有可跟随的同伴时，Floy 只感受到领地的中心。运行世界：它来回摆动。</translation>
    </message>
    <message>
        <source>Set Attraction to centre to 0. Now nothing steers it, so it flies straight, and each wall sends it back slowly.</source>
        <translation>把中心吸引度设为 0。现在没有什么引导它，它便直线飞行，每面墙都让它缓缓折返。</translation>
    </message>
    <message>
        <source>Each row is a genome, and the more ones, the fitter. On the left each parent is the better of 2, and in the twin the best of 8. The stronger pressure climbs faster.</source>
        <translation>每一行是一个基因组，1 越多适应度越高。左边每个亲本是 2 个中的较优者，孪生世界里是 8 个中的最优者。选择压力越强，爬升越快。</translation>
    </message>
    <message>
        <source>It pays for that with variety: the twin&apos;s rows have become much more alike.</source>
        <translation>代价是多样性：孪生世界的各行变得相似得多。</translation>
    </message>
    <message>
        <source>This problem has one peak, so the loss does no harm. Run on, and both reach the optimum of 100.</source>
        <translation>这个问题只有一个峰，所以这种损失无害。继续运行，两边都达到最优值 100。</translation>
    </message>
    <message>
        <source>Now restart, with a twin whose parents are drawn by lot. With no pressure at all, it stays near the 50 of a random genome.</source>
        <translation>现在重新开始，孪生世界的亲本由抽签决定。完全没有选择压力时，它停留在随机基因组的 50 附近。</translation>
    </message>
    <message>
        <source>The bodies swallow each other, and the larger they grow, the faster they go. Run the world until it races.</source>
        <translation>这些聚体互相吞并，长得越大跑得越快。运行世界，直到它飞奔起来。</translation>
    </message>
    <message>
        <source>What holds a body together is the attraction that both of a pair feel. Take that out of the matrix: the body slows down and falls apart.</source>
        <translation>把聚体维系在一起的是双方都感受到的吸引。把它从矩阵中去掉：聚体减速并散开。</translation>
    </message>
    <message>
        <source>Set Radius to 50, which leaves a sixteenth of the neighbours, and read it again. It has a price: with fewer to pull them, the particles move more slowly.</source>
        <translation>把半径设为 50，邻居只剩十六分之一，再读一次。这是有代价的：拉动粒子的邻居少了，粒子运动得更慢。</translation>
    </message>
    <message>
        <source>The green locals keep together, and stay in their territory. Run the world.</source>
        <translation>绿色的本地者聚在一起，留在自己的领地里。运行世界。</translation>
    </message>
    <message>
        <source>Press Strangers. A red one enters at the corner and the locals hunt it. It loses energy whenever one comes near.</source>
        <translation>按“外来者”。一只红色个体从角落进入，本地者会追捕它。每当有本地者靠近，它就损失能量。</translation>
    </message>
    <message>
        <source>Run on. Nobody organises the defence, and yet the stranger is worn down, and becomes a local.</source>
        <translation>继续运行。没有谁组织防御，外来者却被耗尽，变成了本地者。</translation>
    </message>
    <message>
        <source>Each block of five bits is worth most when it is all ones, but every step towards that makes it worse. A tournament of 16 rushes to zeros, and sticks below the optimum of 100.</source>
        <translation>每五位一块，全为 1 时得分最高，但朝它迈出的每一步都会变差。规模为 16 的锦标赛冲向 0，停在最优值 100 之下。</translation>
    </message>
    <message>
        <source>Restart, with a twin whose Survival is Crowding. It keeps the rare blocks of ones alive until crossover has joined them, and reaches 100.</source>
        <translation>重新开始，孪生世界的存活为“排挤”。它让稀有的全 1 块存活下来，直到交叉把它们拼在一起，从而达到 100。</translation>
    </message>
    <message>
        <source>This is the world of the tutorial that Lifebench&apos;s defaults come from. Nothing keeps particles apart, so those that attract each other shrink to points, and the motion fades.</source>
        <translation>这是 Lifebench 默认值所依据的教程中的世界。没有什么让粒子保持距离，所以互相吸引的粒子缩成点，运动逐渐减弱。</translation>
    </message>
    <message>
        <source>Give the force law a core, within which all particles repel, and set Least distance to 0. The points open up.</source>
        <translation>给力的定律加上核心，使核心内的所有粒子互相排斥，并把最小距离设为 0。这些点便张开了。</translation>
    </message>
    <message>
        <source>Each steers towards the other when they are apart, and away when they are close. Run the world: they fly as a pair.</source>
        <translation>相距较远时彼此靠近，太近时彼此避开。运行世界：它们结伴飞行。</translation>
    </message>
    <message>
        <source>Two Floys are enough for chaos. In a twin, one of them is moved by a single pixel, and soon the two pairs fly quite different ways.</source>
        <translation>两只 Floy 就足以产生混沌。在孪生世界里，其中一只被移动一个像素，很快两对就飞向完全不同的方向。</translation>
    </message>
    <message>
        <source>Set Collision distance to 5000. They still fly as a pair, but keep much further apart.</source>
        <translation>把碰撞距离设为 5000。它们仍结伴飞行，但相距远得多。</translation>
    </message>
    <message>
        <source>In the article&apos;s variant, each heeds only those that are nearest. With three neighbours, the flock breaks into small swarms.</source>
        <translation>在文章的版本中，每只只留意最近的几只。邻居为三只时，群体分裂成几个小群。</translation>
    </message>
    <message>
        <source>Set Free will to 0.5, so that they often pick their neighbours at random. The swarms become one.</source>
        <translation>把自由意志设为 0.5，让它们经常随机选择邻居。几个小群合而为一。</translation>
    </message>
    <message>
        <source>Thirty random bodies have each had fifteen seconds to walk. Most just twitch where they are.</source>
        <translation>三十个随机身体各有十五秒可以行走。大多数只是在原地抽动。</translation>
    </message>
    <message>
        <source>Breed twenty generations. On the left the better half become parents, and in the twin the parents are drawn by lot. Both mutate alike, but only with selection does the typical body learn to walk.</source>
        <translation>繁育二十代。左边由较好的一半成为亲本，孪生世界则抽签决定亲本。两边的突变相同，但只有经过选择，普通的身体才学会行走。</translation>
    </message>
    <message>
        <source>Every cell repels. Run the world: the particles push each other outwards, and most end at the walls.</source>
        <translation>每个单元格都是排斥。运行世界：粒子互相向外推，大多数停在墙边。</translation>
    </message>
    <message>
        <source>Set Centre pull to 0.001. It brings them back, and they keep an even distance.</source>
        <translation>把向心力设为 0.001。粒子被拉回来，并保持均匀的间距。</translation>
    </message>
    <message>
        <source>The rules of Cells, in a box.

Drag to go round it. To look inside a cell, lower Slice on the Look tab.</source>
        <translation>“细胞”的规则，放在一个箱体里。

拖动即可绕着它转。要看细胞内部，请在“外观”页中调低“切片”。</translation>
    </message>
    <message>
        <source>Eels</source>
        <translation>鳗鱼</translation>
    </message>
    <message>
        <source>Long, banded bodies swim through dark water, tangle and pull apart. The water is particles too, and there are 24,000 in all.</source>
        <translation>带环纹的细长身体在幽暗的水中游动，缠在一起又分开。水也是粒子，总共 24,000 个。</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡沫</translation>
    </message>
    <message>
        <source>Thin walls part the bubbles of five liquids, which squeeze past each other, merge and split. It has 30,000 particles.</source>
        <translation>薄壁隔开五种液体的泡，它们相互挤过、融合又分裂。共有 30,000 个粒子。</translation>
    </message>
    <message>
        <source>Marbling</source>
        <translation>湿拓画</translation>
    </message>
    <message>
        <source>Six inks of 100,000 particles in all settle into layers, and keep folding round each other.</source>
        <translation>共 100,000 个粒子的六种墨水分成层，不停地相互卷绕。</translation>
    </message>
    <message>
        <source>Protocells</source>
        <translation>原细胞</translation>
    </message>
    <message>
        <source>50,000 particles sort themselves into cells, each with a membrane round it and most with a nucleus. They drift, jostle and now and then merge.

The inner radii, under Tools, decide what sticks to what. The small rules only drive the motion.</source>
        <translation>50,000 个粒子自行聚成细胞，每个都有一层膜，多数还有细胞核。它们漂移、推挤，偶尔融合。

“工具”中的各对内半径决定谁与谁相附。那些很小的规则只负责驱动运动。</translation>
    </message>
    <message>
        <source>Slime mould</source>
        <translation>黏菌</translation>
    </message>
    <message>
        <source>Pale heads crawl about and draw golden tubes behind them, which join into a net and tear again. It has 40,000 particles.</source>
        <translation>浅色的头部四处爬行，身后拖出金色的管道，管道连成网，又再断开。共有 40,000 个粒子。</translation>
    </message>
    <message>
        <source>The particles lie about 4 px apart, so most have over a thousand neighbours within the radius, and every one costs time. Choose full speed, run, and read the steps a second in the status line.</source>
        <translation>粒子相距约 4 px，所以多数粒子在半径内有一千多个邻居，每一个都要花时间。选择全速并运行，在状态栏读出每秒步数。</translation>
    </message>
    <message>
        <source>Without free will, a Floy meets new neighbours only through its old ones. Run the world: each stays close to another. Whether they split into swarms that never mix is a matter of luck.</source>
        <translation>没有自由意志时，Floy 只能通过旧邻居结识新邻居。运行世界：每只都紧挨着另一只。它们是否分裂成永不混合的小群，全凭运气。</translation>
    </message>
</context>
<context>
    <name>lifebench::Autosave</name>
    <message>
        <source>Your work could not be autosaved, so save it yourself. %1</source>
        <translation>无法自动保存你的工作，请手动保存。%1</translation>
    </message>
</context>
<context>
    <name>lifebench::AxisFields</name>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Leave it empty to fit the data.</source>
        <translation>留空则适应数据范围。</translation>
    </message>
    <message>
        <source>%1 start</source>
        <translation>%1起点</translation>
    </message>
    <message>
        <source>%1 end</source>
        <translation>%1终点</translation>
    </message>
    <message>
        <source>%1 logarithmic</source>
        <translation>%1使用对数刻度</translation>
    </message>
    <message>
        <source>Give each factor of ten the same length.</source>
        <translation>让每个十倍区间的长度相同。</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>to</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>An axis must end above where it starts</source>
        <translation>坐标轴的终点必须大于起点</translation>
    </message>
    <message>
        <source>A logarithmic axis must end above zero</source>
        <translation>对数坐标轴的终点必须大于零</translation>
    </message>
</context>
<context>
    <name>lifebench::Background</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>lifebench::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hide this notice.</source>
        <translation>隐藏此通知。</translation>
    </message>
</context>
<context>
    <name>lifebench::CaptionBar</name>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Show the step before. The world stays as it is.</source>
        <translation>显示上一环节。世界保持不变。</translation>
    </message>
    <message>
        <source>Do It</source>
        <translation>照做</translation>
    </message>
    <message>
        <source>Do what the caption says. You can also do it by hand.</source>
        <translation>执行说明中的操作。你也可以手动去做。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Show the next step.</source>
        <translation>显示下一环节。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Start this lesson over, edit it or leave it.</source>
        <translation>从头开始、编辑或退出本课。</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Edit the Lesson…</source>
        <translation>编辑课程…</translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>This step does not suit the world as it now is.</source>
        <translation>这一环节不适用于当前的世界。</translation>
    </message>
    <message>
        <source>%1  (%2 of %3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>✓ As expected</source>
        <translation>✓ 符合预期</translation>
    </message>
    <message>
        <source>✗ Not this time</source>
        <translation>✗ 这次没有</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
</context>
<context>
    <name>lifebench::ChartView</name>
    <message>
        <source>The wheel or + and - zoom, a drag or the arrows pan, and a double click or Home shows everything.</source>
        <translation>滚轮或 + 和 - 缩放，拖动或方向键平移，双击或按 Home 显示全部。</translation>
    </message>
    <message>
        <source>Click to show or hide it.</source>
        <translation>单击可显示或隐藏。</translation>
    </message>
</context>
<context>
    <name>lifebench::ChartsPanel</name>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Zoom out to the whole run, and follow it again.</source>
        <translation>缩小到整个运行，并继续跟随。</translation>
    </message>
    <message>
        <source>Click to show or hide %1.</source>
        <translation>点击可显示或隐藏“%1”。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the charts as SVG, PDF, PNG or CSV, or copy them.</source>
        <translation>将图表保存为 SVG、PDF、PNG 或 CSV，或复制图表。</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
    <message>
        <source>The chart cannot be exported.</source>
        <translation>无法导出图表。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Lay a moving mean over each noisy line.</source>
        <translation>在每条有噪声的曲线上叠加移动平均。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Choose the metrics, smooth the lines, or export the charts.</source>
        <translation>选择指标、平滑曲线或导出图表。</translation>
    </message>
</context>
<context>
    <name>lifebench::Cli</name>
    <message>
        <source>Write a preset, for Lifebench or for another program</source>
        <translation>写出供 Lifebench 或其他程序使用的预设</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>One of %1; the first by default</source>
        <translation>%1 之一；默认为第一个</translation>
    </message>
    <message>
        <source>Also checks each body for cheats</source>
        <translation>同时检查每个身体是否作弊</translation>
    </message>
    <message>
        <source>Prints the seconds that the trials took on standard error</source>
        <translation>在标准错误上输出试跑所用的秒数</translation>
    </message>
    <message>
        <source>A genome file, or a saved run of creatures</source>
        <translation>基因组文件，或已保存的生物运行</translation>
    </message>
    <message>
        <source>Score creatures, and print their distances as CSV</source>
        <translation>为生物评分，并以 CSV 输出其距离</translation>
    </message>
    <message>
        <source>Runs kept from before: %1. Runs to go: %2.</source>
        <translation>沿用之前的运行：%1。剩余运行：%2。</translation>
    </message>
    <message>
        <source>Run every arm of an experiment many times, and compare them</source>
        <translation>多次运行实验的每个实验组，并加以比较</translation>
    </message>
    <message>
        <source>The folder for the results; run again on it to resume</source>
        <translation>存放结果的文件夹；对它再次运行即可继续</translation>
    </message>
    <message>
        <source>A parameter and its values, or a range LO:HI:STEP; may be repeated</source>
        <translation>一个参数及其取值，或范围 LO:HI:STEP；可重复给出</translation>
    </message>
    <message>
        <source>Paired repeats of each arm; 30 by default</source>
        <translation>每个实验组的配对重复次数；默认为 30</translation>
    </message>
    <message>
        <source>The budget of each run, in steps</source>
        <translation>每次运行的预算，以步数计</translation>
    </message>
    <message>
        <source>The budget of each run, in evaluations: the fair one for selection methods</source>
        <translation>每次运行的预算，以评估次数计：比较选择方法时这样才公平</translation>
    </message>
    <message>
        <source>The metric to test</source>
        <translation>要检验的指标</translation>
    </message>
    <message>
        <source>Makes only one share of the runs, with I from 0; merge joins them</source>
        <translation>只执行其中一份运行，I 从 0 开始；用 merge 合并</translation>
    </message>
    <message>
        <source>Runs Lifebench&apos;s worlds without a display.</source>
        <translation>无需显示器即可运行 Lifebench 的世界。</translation>
    </message>
    <message>
        <source>name the folders of the shards</source>
        <translation>请给出各分片的文件夹</translation>
    </message>
    <message>
        <source>Join the shards of an experiment</source>
        <translation>合并实验的各分片</translation>
    </message>
    <message>
        <source>The folder of each shard</source>
        <translation>各分片的文件夹</translation>
    </message>
    <message>
        <source>The folder for the whole</source>
        <translation>存放合并结果的文件夹</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>单位为 %1</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>默认 %1</translation>
    </message>
    <message>
        <source>restarts the run</source>
        <translation>会重新开始运行</translation>
    </message>
    <message>
        <source>Metrics:</source>
        <translation>指标：</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>List a model&apos;s parameters, with their ranges and defaults, and its metrics</source>
        <translation>列出模型的参数（含范围和默认值）及其指标</translation>
    </message>
    <message>
        <source>The model, such as particles</source>
        <translation>模型，例如 particles</translation>
    </message>
    <message>
        <source>A built-in&apos;s name, or any file that Lifebench opens</source>
        <translation>内置预设的名称，或 Lifebench 能打开的任何文件</translation>
    </message>
    <message>
        <source>Replaces the preset&apos;s seed</source>
        <translation>替换预设的种子</translation>
    </message>
    <message>
        <source>Changes a parameter, or a cell such as rules[0][1]; may be repeated</source>
        <translation>更改一个参数或单元格（如 rules[0][1]）；可重复给出</translation>
    </message>
    <message>
        <source>Loads a rule table, and sets the number of species from it</source>
        <translation>加载规则表，并据此设定物种数</translation>
    </message>
    <message>
        <source>How many threads to use; all cores by default. It never changes a result</source>
        <translation>使用的线程数；默认使用所有核心。它不会改变结果</translation>
    </message>
    <message>
        <source>List the built-in presets</source>
        <translation>列出内置预设</translation>
    </message>
    <message>
        <source>--replay needs a saved run, but %1 is a preset</source>
        <translation>--replay 需要已保存的运行，但 %1 是预设</translation>
    </message>
    <message>
        <source>Run a preset or go on with a saved run, and print its hash and metrics as JSON</source>
        <translation>运行预设或继续已保存的运行，并以 JSON 输出其哈希和指标</translation>
    </message>
    <message>
        <source>How many more steps to take; for creatures, generations</source>
        <translation>再运行多少步；对生物而言是代数</translation>
    </message>
    <message>
        <source>Writes the history of the metrics as CSV</source>
        <translation>将指标的历史写为 CSV</translation>
    </message>
    <message>
        <source>Writes a saved run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>Rebuilds a saved run from its start and its events, and checks its hash</source>
        <translation>从起点和事件重建已保存的运行，并核对其哈希</translation>
    </message>
    <message>
        <source>Adds the seconds that the steps took</source>
        <translation>附上各步所用的秒数</translation>
    </message>
    <message>
        <source>--group and --value must each name a column</source>
        <translation>--group 和 --value 必须各指定一列</translation>
    </message>
    <message>
        <source>there is nothing to compare: it takes two groups, which with --pair must share a pair</source>
        <translation>没有可比较的内容：需要两个组，使用 --pair 时它们还必须有共同的配对</translation>
    </message>
    <message>
        <source>%1 and %2 are compared on the pairs that both have; the others are left out.</source>
        <translation>%1 和 %2 只在两者共有的配对上比较；其余的已略去。</translation>
    </message>
    <message>
        <source>Compare the groups of any table, and print the tests as CSV</source>
        <translation>比较任意表格中的各组，并以 CSV 输出检验结果</translation>
    </message>
    <message>
        <source>A table with a header</source>
        <translation>带表头的表格</translation>
    </message>
    <message>
        <source>The column that names the groups</source>
        <translation>给出组名的列</translation>
    </message>
    <message>
        <source>The column of numbers to compare</source>
        <translation>要比较的数值列</translation>
    </message>
    <message>
        <source>Pairs the rows that agree in this column</source>
        <translation>将此列取值相同的行配对</translation>
    </message>
    <message>
        <source>interrupted; the finished runs are kept in %1, and the same command resumes. Runs to go: %2.</source>
        <translation>已中断；已完成的运行保存在 %1 中，再次执行同一命令即可继续。剩余运行：%2。</translation>
    </message>
    <message>
        <source>Keeps apart labels that differ only in letter case</source>
        <translation>区分仅大小写不同的标签</translation>
    </message>
    <message>
        <source>Random tables replace the given rules. Add --like to screen mutations of them.</source>
        <translation>随机规则表将取代给定的规则。若要筛选其突变，请加上 --like。</translation>
    </message>
    <message>
        <source>Kept %1 of %2 tables in %3.</source>
        <translation>已从 %2 张规则表中保留 %1 张，存于 %3。</translation>
    </message>
    <message>
        <source>The folder for ranking.csv and the presets; it must hold no earlier screening</source>
        <translation>存放 ranking.csv 和预设的文件夹；其中不能有以前的筛选结果</translation>
    </message>
    <message>
        <source>Screens mutations of the preset&apos;s table in place of random tables; --mutation implies it</source>
        <translation>筛选预设规则表的突变，而非随机规则表；--mutation 隐含此项</translation>
    </message>
    <message>
        <source>%1 The default is %2</source>
        <translation>%1默认值为 %2</translation>
    </message>
    <message>
        <source>Try many rule tables, and keep the best</source>
        <translation>尝试大量规则表，并保留最好的</translation>
    </message>
    <message>
        <source>interrupted after %1 of %2 tables; those are ranked in %3</source>
        <translation>完成 %2 张规则表中的 %1 张后被中断；它们的排名在 %3 中</translation>
    </message>
    <message>
        <source>%1: none of the runs that its experiment.json describes has finished</source>
        <translation>%1：其 experiment.json 所描述的运行都尚未完成</translation>
    </message>
    <message>
        <source>IOHanalyzer needs runs that count evaluations</source>
        <translation>IOHanalyzer 需要统计评估次数的运行</translation>
    </message>
    <message>
        <source>Ask another question of an experiment&apos;s runs, and print the verdict</source>
        <translation>对实验的各次运行提出另一个问题，并输出结论</translation>
    </message>
    <message>
        <source>The folder of an experiment, finished or not</source>
        <translation>实验的文件夹，无论是否已完成</translation>
    </message>
    <message>
        <source>The folder for the tables</source>
        <translation>存放表格的文件夹</translation>
    </message>
    <message>
        <source>Any metric of runs.csv; the experiment&apos;s own by default</source>
        <translation>runs.csv 中的任一指标；默认为实验自身的指标</translation>
    </message>
    <message>
        <source>Also writes iohanalyzer.csv</source>
        <translation>同时写出 iohanalyzer.csv</translation>
    </message>
    <message>
        <source>Runs to make: %1. That should take %2.</source>
        <translation>待进行的运行：%1。预计需要%2。</translation>
    </message>
    <message>
        <source>Lets the folder take more repeats or arms, and makes only the missing runs</source>
        <translation>允许向文件夹追加重复或实验组，并只进行缺少的运行</translation>
    </message>
    <message>
        <source>--wide takes the place of --group and --value</source>
        <translation>--wide 用于取代 --group 和 --value</translation>
    </message>
    <message>
        <source>--wide must name two columns or more, each once</source>
        <translation>--wide 必须指定两列或更多列，且每列只出现一次</translation>
    </message>
    <message>
        <source>The table is large, so the intervals of A12 come from its variance, not a bootstrap.</source>
        <translation>表格很大，因此 A12 的区间由其方差得出，而非自助法。</translation>
    </message>
    <message>
        <source>A column for each group, in place of --group and --value</source>
        <translation>每组一列，取代 --group 和 --value</translation>
    </message>
    <message>
        <source>Prints the groups&apos; mean ranks in place of the tests of pairs</source>
        <translation>输出各组的平均秩，而非两两检验</translation>
    </message>
    <message>
        <source>Lower values are better</source>
        <translation>值越低越好</translation>
    </message>
    <message>
        <source>Counts an empty cell as the worst value, and not as a missing one</source>
        <translation>把空单元格视为最差值，而非缺失值</translation>
    </message>
    <message>
        <source>The overall ranking leaves out blocks in which a group is missing. Their number is %1.</source>
        <translation>总体排名不含缺少某组的区组，其数量为 %1。</translation>
    </message>
    <message>
        <source>--axes is &quot;%1&quot;, but must name two of %2</source>
        <translation>--axes 为“%1”，但必须是 %2 中的两个</translation>
    </message>
    <message>
        <source>unknown axis &quot;%1&quot;; this model has %2</source>
        <translation>未知的轴“%1”；此模型有 %2</translation>
    </message>
    <message>
        <source>--cells is &quot;%1&quot;, but must be like 12x12, each side from %2 to %3</source>
        <translation>--cells 为“%1”，但必须形如 12x12，每边为 %2 到 %3</translation>
    </message>
    <message>
        <source>%1 applies only to an atlas of rule tables</source>
        <translation>%1 只适用于规则表的图谱</translation>
    </message>
    <message>
        <source>The atlas has had %L1 evaluations already, and stays as it is.</source>
        <translation>该图谱已有 %L1 次评估，保持不变。</translation>
    </message>
    <message>
        <source>interrupted after %1 of %2 evaluations; the same command goes on from there</source>
        <translation>在 %2 次评估中的 %1 次后中断；同一命令会从那里继续</translation>
    </message>
    <message>
        <source>How many genomes are tried in all; with a larger N, an atlas goes on</source>
        <translation>总共尝试多少个基因组；N 更大时图谱会继续</translation>
    </message>
    <message>
        <source>For tables, two of %1. For creatures, two of %2. The first two are the default</source>
        <translation>对规则表，取 %1 中的两个。对生物，取 %2 中的两个。默认为前两个</translation>
    </message>
    <message>
        <source>The columns and rows of the grid; 12x12 by default</source>
        <translation>网格的列数和行数；默认为 12x12</translation>
    </message>
    <message>
        <source>Makes the control, in which every genome is drawn at random</source>
        <translation>生成对照，其中每个基因组都随机抽取</translation>
    </message>
    <message>
        <source>Evolve a map of every kind of rule table or gait</source>
        <translation>进化出涵盖各类规则表或步态的地图</translation>
    </message>
    <message>
        <source>interrupted before every finalist was confirmed; the tables are ranked in %1</source>
        <translation>在确认完所有入围者之前中断；各表的排名在 %1 中</translation>
    </message>
    <message>
        <source>No cell is filled, because everything that was tried broke or did not last.</source>
        <translation>没有格子被填上，因为尝试过的都散架了或不能持久。</translation>
    </message>
    <message>
        <source>The atlas goes on from its own bodies. Those of the file count only at its start.</source>
        <translation>图谱从它已有的身体继续。文件中的身体只在开始时加入。</translation>
    </message>
    <message>
        <source>Each parent is the fittest of N filled cells; 1 for tables and 3 for creatures by default</source>
        <translation>每个亲本是 N 个已填格子中最优的一个；默认规则表为 1，生物为 3</translation>
    </message>
    <message>
        <source>Replaces the preset&apos;s name</source>
        <translation>替换预设的名称</translation>
    </message>
    <message>
        <source>Replaces the preset&apos;s notes</source>
        <translation>替换预设的笔记</translation>
    </message>
    <message>
        <source>give only one of %1 and %2</source>
        <translation>%1 和 %2 只能给出一个</translation>
    </message>
    <message>
        <source>Scores each run&apos;s champion again at an eighth of the time step; the default for creatures</source>
        <translation>以八分之一的时间步长重新评估每次运行的冠军；生物默认如此</translation>
    </message>
    <message>
        <source>Leaves that audit out</source>
        <translation>不做该审查</translation>
    </message>
    <message>
        <source>The engine that a Sandbox Science preset was made with: cpu or gpu. By default gpu, unless it gives a forceFactor</source>
        <translation>制作 Sandbox Science 预设所用的引擎：cpu 或 gpu。除非预设给出 forceFactor，否则默认为 gpu</translation>
    </message>
    <message>
        <source>Tables kept from before: %1.</source>
        <translation>沿用之前的规则表：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be given together</source>
        <translation>%1 和 %2 不能同时使用</translation>
    </message>
    <message>
        <source>without --wide, --pair must name the column in which the rows of a pair agree</source>
        <translation>不使用 --wide 时，--pair 必须指定同一配对的各行取值相同的列</translation>
    </message>
    <message>
        <source>--by must name a column</source>
        <translation>--by 必须指定一列</translation>
    </message>
    <message>
        <source>--where is &quot;%1&quot;, but must be COLUMN=VALUE</source>
        <translation>--where 为“%1”，但必须是 COLUMN=VALUE 的形式</translation>
    </message>
    <message>
        <source>--summary is &quot;%1&quot;, but must be median or mean</source>
        <translation>--summary 为“%1”，但必须是 median 或 mean</translation>
    </message>
    <message>
        <source>Pairs the cells in each row of a --wide table</source>
        <translation>将 --wide 表格中同一行的单元格配对</translation>
    </message>
    <message>
        <source>Does not pair them, even if the rows have names</source>
        <translation>即使各行有名称也不配对</translation>
    </message>
    <message>
        <source>Compares only within each value of this column; may be repeated</source>
        <translation>仅在此列的每个取值内部比较；可重复使用</translation>
    </message>
    <message>
        <source>How the repeats of a task become one value; median by default</source>
        <translation>如何将一个任务的多次重复汇总为一个值；默认为 median</translation>
    </message>
    <message>
        <source>Joins labels that differ only in letter case</source>
        <translation>合并仅大小写不同的标签</translation>
    </message>
    <message>
        <source>Also writes the verdict and the tables into a folder, which Compare opens</source>
        <translation>同时将结论和表格写入文件夹，可在“比较”中打开</translation>
    </message>
    <message>
        <source>%L1%, %2</source>
        <translation>%L1%，%2</translation>
    </message>
    <message>
        <source>%1 applies only to an atlas of creatures</source>
        <translation>%1 只适用于生物的图谱</translation>
    </message>
    <message>
        <source>The folder for atlas.csv, a file for each filled cell, and elites.json with all bodies</source>
        <translation>用于存放 atlas.csv、每个已填格子的文件以及包含所有身体的 elites.json 的文件夹</translation>
    </message>
    <message>
        <source>interrupted before the duel was over</source>
        <translation>对决结束前被中断</translation>
    </message>
    <message>
        <source>Set the populations of two ecosystems against each other, and print the first one&apos;s share as JSON</source>
        <translation>让两个生态系统的种群对决，并以 JSON 输出第一个的占比</translation>
    </message>
    <message>
        <source>A saved run, genome file or preset of an ecosystem, in whose world the duel is held</source>
        <translation>生态系统的已保存运行、基因组文件或预设，对决在它的世界中进行</translation>
    </message>
    <message>
        <source>Another, or the same</source>
        <translation>另一个，或同一个</translation>
    </message>
    <message>
        <source>Takes A&apos;s population at this step, earlier or later than its own</source>
        <translation>取 A 在这一步的种群，可早于或晚于它自己的步数</translation>
    </message>
    <message>
        <source>The same for B</source>
        <translation>同上，用于 B</translation>
    </message>
    <message>
        <source>How often the duel is held; 20 by default</source>
        <translation>对决的次数；默认 20</translation>
    </message>
    <message>
        <source>How long each repeat lasts; 2000 by default</source>
        <translation>每次重复持续的步数；默认 2000</translation>
    </message>
    <message>
        <source>Decides who is sown, and where</source>
        <translation>决定播下谁以及播在哪里</translation>
    </message>
    <message>
        <source>Does not take the runs again without mutation</source>
        <translation>不在无突变的条件下重新运行</translation>
    </message>
    <message>
        <source>Runs to make: up to %1. That many should take %2.</source>
        <translation>待运行：最多 %1 次。这么多次预计需要%2。</translation>
    </message>
    <message>
        <source>Tunes every arm first, with N runs each on other seeds</source>
        <translation>先为每个实验组调参，每组用其他种子运行 N 次</translation>
    </message>
    <message>
        <source>The keys to tune; by default all that each method has</source>
        <translation>要调的键；默认是每种方法的全部可调键</translation>
    </message>
    <message>
        <source>Gives each repeat its own instance or terrain_seed, the same in every arm</source>
        <translation>让每次重复有自己的 instance 或 terrain_seed，各实验组相同</translation>
    </message>
    <message>
        <source>Scores each champion under these settings too, for the metric test_score; may be repeated</source>
        <translation>同时在这些设置下为每个冠军计分，得到指标 test_score；可重复给出</translation>
    </message>
    <message>
        <source>Adds repeats in stages, up to --repeats, until the winners are clear</source>
        <translation>分阶段增加重复，最多到 --repeats，直到胜者明确</translation>
    </message>
    <message>
        <source>%1 holds no lesson; the built-in lessons are the presets called lesson-…</source>
        <translation>%1 不含课程；内置课程是名为 lesson-… 的预设</translation>
    </message>
    <message>
        <source>interrupted before the lesson was over</source>
        <translation>课程结束前被中断</translation>
    </message>
    <message>
        <source>held: %1 (%2)</source>
        <translation>成立：%1（%2）</translation>
    </message>
    <message>
        <source>DID NOT HOLD: %1 (%2)</source>
        <translation>不成立：%1（%2）</translation>
    </message>
    <message>
        <source>the expectations of these steps did not hold: %1</source>
        <translation>这些环节的预期不成立：%1</translation>
    </message>
    <message>
        <source>Take a lesson&apos;s steps, and print whether each expectation held</source>
        <translation>执行课程的各个环节，并输出每个预期是否成立</translation>
    </message>
    <message>
        <source>Takes the cities of tsp from a TSPLIB file or a table of x and y</source>
        <translation>从 TSPLIB 文件或含 x 和 y 的表格中读取 tsp 的城市</translation>
    </message>
    <message>
        <source>--steps is required, unless --evaluations, --target or --stall ends the run</source>
        <translation>必须给出 --steps，除非由 --evaluations、--target 或 --stall 结束运行</translation>
    </message>
    <message>
        <source>Ends when exactly this many evaluations have been made in all</source>
        <translation>总评估次数恰好达到此数时结束</translation>
    </message>
    <message>
        <source>Ends after this many generations without a better score</source>
        <translation>连续这么多代没有更好的得分后结束</translation>
    </message>
    <message>
        <source>Replaces the population with that of a table or genome file. If you set a larger population, the rest are drawn</source>
        <translation>用表格或基因组文件中的种群替换现有种群。若你设置了更大的种群，其余个体随机生成</translation>
    </message>
    <message>
        <source>Writes the final population as CSV; creatures and organisms as genomes, unless the name ends in .csv</source>
        <translation>将最终种群写为 CSV；生物和生物体写为基因组，除非文件名以 .csv 结尾</translation>
    </message>
    <message>
        <source>Writes the best individual so far, living or not, as --state-out would</source>
        <translation>按 --state-out 的形式写出迄今最佳的个体，无论是否存活</translation>
    </message>
    <message>
        <source>Runs a copy beside it with this one change, or with &quot;nudge&quot;, and adds the metric divergence</source>
        <translation>在旁边运行一个只有这一处改动（或 &quot;nudge&quot;）的副本，并添加指标 divergence</translation>
    </message>
    <message>
        <source>Checking the arms</source>
        <translation>正在检查实验组</translation>
    </message>
    <message>
        <source>Preparing the runs</source>
        <translation>正在准备运行</translation>
    </message>
    <message>
        <source>Writing the tables and the verdict</source>
        <translation>正在写入表格和结论</translation>
    </message>
    <message>
        <source>Ends once the best score or the hypervolume is this high, or the best cost this low</source>
        <translation>最佳得分或超体积达到此值，或最低成本降到此值时结束</translation>
    </message>
    <message>
        <source>%1 (%2 s so far)</source>
        <translation>%1（已用 %2 秒）</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>Comparing the groups</source>
        <translation>正在比较各组</translation>
    </message>
    <message>
        <source>Keeps only the rows with this value; may be repeated, and of several values for one column any will do</source>
        <translation>仅保留具有此值的行；可重复使用，同一列给出多个值时满足其一即可</translation>
    </message>
    <message>
        <source>Reads the rows of each run as a curve along this column, and compares at the last time that all reached</source>
        <translation>将每次运行的各行读作沿此列的曲线，并在所有运行都达到的最后时刻进行比较</translation>
    </message>
    <message>
        <source>The column that tells unpaired curves apart; by default a new one begins where the time falls</source>
        <translation>用于区分非配对曲线的列；默认在时间回落处开始一条新曲线</translation>
    </message>
</context>
<context>
    <name>lifebench::Core</name>
    <message>
        <source>there is no verb &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有子命令“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <translation>%1 为 %2，但必须是%3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是%2</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which can be read two ways; write %3 or %4</source>
        <translation>%1 为“%2”，有两种读法；请写成 %3 或 %4</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number</source>
        <translation>%1 为“%2”，不是数字</translation>
    </message>
    <message>
        <source>%1 must be a number</source>
        <translation>%1 必须是数字</translation>
    </message>
    <message>
        <source>%1 has a length of %2, but the first row has %3</source>
        <translation>%1 的长度为 %2，但第一行为 %3</translation>
    </message>
    <message>
        <source>there is no %1, because %2 is %3</source>
        <translation>不存在 %1，因为 %2 是 %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>“%1”不是 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>there is no %1; cells count from 0, and the last is %2</source>
        <translation>不存在 %1；单元格从 0 开始计数，最后一个是 %2</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no genome files</source>
        <translation>模型“%1”没有基因组文件</translation>
    </message>
    <message>
        <source>this world counts no evaluations; give the budget in steps</source>
        <translation>这个世界不统计评估次数；请以步数给出预算</translation>
    </message>
    <message>
        <source>the saved state is damaged, or does not belong to these parameters</source>
        <translation>保存的状态已损坏，或与这些参数不符</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a list such as [1, 2], each entry %1</source>
        <translation>形如 [1, 2] 的列表，每项为%1</translation>
    </message>
    <message>
        <source>a table such as [[0, 1], [1, 0]], each cell %1</source>
        <translation>形如 [[0, 1], [1, 0]] 的表，每个单元格为%1</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>文本列表</translation>
    </message>
    <message>
        <source>a list of colours written as #RRGGBB</source>
        <translation>写作 #RRGGBB 的颜色列表</translation>
    </message>
    <message>
        <source>the metrics cannot change during a run</source>
        <translation>运行期间不能更改指标</translation>
    </message>
    <message>
        <source>unknown action &quot;%1&quot;</source>
        <translation>未知的动作“%1”</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; the nearest known one is &quot;%2&quot;</source>
        <translation>未知的键“%1”；最接近的已知键是“%2”</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>约剩 %1 小时</translation>
    </message>
    <message>
        <source>Its physics breaks, so it scores 0.</source>
        <translation>它的物理模拟崩溃了，因此得 0 分。</translation>
    </message>
    <message>
        <source>It travels under a metre, so there is nothing to audit.</source>
        <translation>它走不到一米，没有什么可审查的。</translation>
    </message>
    <message>
        <source>It is sound: it keeps four fifths of its distance in every check, and needs its muscles.</source>
        <translation>它没有问题：在每项检查中都保持了五分之四的距离，并且离不开肌肉。</translation>
    </message>
    <message>
        <source>It exploits the time step: with a finer one it keeps %1 % of its distance.</source>
        <translation>它钻了时间步长的空子：步长更细时只保持 %1 % 的距离。</translation>
    </message>
    <message>
        <source>It is born with loaded springs: with no muscle ever switching it still goes %1 % as far.</source>
        <translation>它出生时弹簧已蓄力：即使肌肉从不切换，仍能走出 %1 % 的距离。</translation>
    </message>
    <message>
        <source>It found a lucky path: started 1 mm away it keeps %1 %.</source>
        <translation>它碰上了一条幸运的路径：起点偏移 1 mm 后只保持 %1 %。</translation>
    </message>
    <message>
        <source>It relies on grip that needs no weight: without it, it keeps %1 %.</source>
        <translation>它依靠不需要重量的抓地力：去掉后只保持 %1 %。</translation>
    </message>
    <message>
        <source>In a vacuum it gains a spin of %1 kg m²/s from nothing.</source>
        <translation>在真空中，它凭空获得 %1 kg m²/s 的角动量。</translation>
    </message>
    <message>
        <source>a table cannot hold bodies; give a genome file, which --state-out writes under a name that ends in .json</source>
        <translation>表格无法容纳身体；请给出基因组文件，文件名以 .json 结尾时 --state-out 会写出这种文件</translation>
    </message>
    <message>
        <source>%1 bodies do not fit into a population of %2</source>
        <translation>规模为 %2 的种群容纳不下 %1 个身体</translation>
    </message>
    <message>
        <source>%1, %2: %L3 → %L4</source>
        <translation>%1，%2：%L3 → %L4</translation>
    </message>
    <message>
        <source>Joints lost: %1</source>
        <translation>失去的关节：%1</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Joint %1</source>
        <translation>关节 %1</translation>
    </message>
    <message>
        <source>Joint %1 is new</source>
        <translation>关节 %1 是新增的</translation>
    </message>
    <message>
        <source>Muscle %1</source>
        <translation>肌肉 %1</translation>
    </message>
    <message>
        <source>Muscle %1 is new</source>
        <translation>肌肉 %1 是新增的</translation>
    </message>
    <message>
        <source>The muscle between joints %1 and %2 is gone</source>
        <translation>关节 %1 和 %2 之间的肌肉消失了</translation>
    </message>
    <message>
        <source>joint %1</source>
        <translation>关节 %1</translation>
    </message>
    <message>
        <source>muscle %1</source>
        <translation>肌肉 %1</translation>
    </message>
    <message>
        <source>it holds no genomes</source>
        <translation>其中没有基因组</translation>
    </message>
    <message>
        <source>body %1</source>
        <translation>身体 %1</translation>
    </message>
    <message>
        <source>a body must have from %1 to %2 joints</source>
        <translation>身体必须有 %1 到 %2 个关节</translation>
    </message>
    <message>
        <source>a gene is out of range</source>
        <translation>有基因超出范围</translation>
    </message>
    <message>
        <source>muscle %1 needs joint %2, which does not exist</source>
        <translation>肌肉 %1 需要关节 %2，但它不存在</translation>
    </message>
    <message>
        <source>muscle %1 has both ends on joint %2</source>
        <translation>肌肉 %1 的两端都在关节 %2 上</translation>
    </message>
    <message>
        <source>muscle %1 has a short length above its long one</source>
        <translation>肌肉 %1 的缩短长度大于伸长长度</translation>
    </message>
    <message>
        <source>muscles %1 and %2 link the same two joints</source>
        <translation>肌肉 %1 和 %2 连接着相同的两个关节</translation>
    </message>
    <message>
        <source>joints %1 and %2 are closer than %3 m</source>
        <translation>关节 %1 和 %2 相距不足 %3 m</translation>
    </message>
    <message>
        <source>joint %1 is closer than %2 m to muscle %3</source>
        <translation>关节 %1 距肌肉 %3 不足 %2 m</translation>
    </message>
    <message>
        <source>muscles %1 and %2 cross</source>
        <translation>肌肉 %1 和 %2 相交</translation>
    </message>
    <message>
        <source>joint %1 is not connected to joint 0</source>
        <translation>关节 %1 没有与关节 0 连通</translation>
    </message>
    <message>
        <source>%1 is %2, but there is no Floy with that id</source>
        <translation>%1 为 %2，但没有这个 id 的 Floy</translation>
    </message>
    <message>
        <source>the number of Floys</source>
        <translation>Floy 的数量</translation>
    </message>
    <message>
        <source>a world of three dimensions needs the columns z and vz</source>
        <translation>三维世界需要 z 和 vz 两列</translation>
    </message>
    <message>
        <source>Floy %1: %2</source>
        <translation>Floy %1：%2</translation>
    </message>
    <message>
        <source>this id appears twice</source>
        <translation>这个 id 出现了两次</translation>
    </message>
    <message>
        <source>in an evolving flock the last Floy, and no other, is the stranger</source>
        <translation>在进化的群体中，外来者必须是且只能是最后一个 Floy</translation>
    </message>
    <message>
        <source>evolution and the number of dimensions cannot change during a run</source>
        <translation>运行期间不能更改进化开关和维数</translation>
    </message>
    <message>
        <source>line %1 has the column &quot;%2&quot; twice</source>
        <translation>第 %1 行中“%2”列出现了两次</translation>
    </message>
    <message>
        <source>line %1, column &quot;%2&quot;</source>
        <translation>第 %1 行，“%2”列</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which could be a fraction or thousands; save the table without thousands separators, or with another number of decimals</source>
        <translation>%1 为“%2”，既可能是小数也可能是千位分隔；请不带千位分隔符保存表格，或改用其他小数位数</translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the header has %3</source>
        <translation>第 %1 行有 %2 个单元格，但表头有 %3 个</translation>
    </message>
    <message>
        <source>line %1 has more than %2 cells</source>
        <translation>第 %1 行的单元格超过 %2 个</translation>
    </message>
    <message>
        <source>line %1 opens a quote that is never closed</source>
        <translation>第 %1 行的引号没有闭合</translation>
    </message>
    <message>
        <source>it is JSON, but lacks &quot;format&quot;: &quot;lifebench&quot;</source>
        <translation>这是 JSON，但缺少 &quot;format&quot;: &quot;lifebench&quot;</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Lifebench; this one reads up to version %2</source>
        <translation>其格式版本为 %1，来自较新的 Lifebench；本程序最高能读取版本 %2</translation>
    </message>
    <message>
        <source>&quot;model&quot; is missing</source>
        <translation>缺少 &quot;model&quot;</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在的文件夹不存在</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1 at line %2, column %3</source>
        <translation>不是有效的 JSON：第 %2 行第 %3 列：%1</translation>
    </message>
    <message>
        <source>it is not a JSON object</source>
        <translation>不是 JSON 对象</translation>
    </message>
    <message>
        <source>the budget must be in steps or in evaluations, not both</source>
        <translation>预算只能以步数或评估次数之一给出</translation>
    </message>
    <message>
        <source>%1: it holds a %2 but no experiment; choose another folder</source>
        <translation>%1：其中有 %2，但没有实验；请选择其他文件夹</translation>
    </message>
    <message>
        <source>the shard &quot;%1&quot; must be I/N, with I from 0 to N - 1</source>
        <translation>分片“%1”必须写作 I/N，I 从 0 到 N - 1</translation>
    </message>
    <message>
        <source>%1: it is not an experiment&apos;s folder, having no %2</source>
        <translation>%1：其中没有 %2，不是实验文件夹</translation>
    </message>
    <message>
        <source>its %1 is not an experiment</source>
        <translation>其中的 %1 不是实验</translation>
    </message>
    <message>
        <source>%1 does not match %2 (&quot;%3&quot; differs)</source>
        <translation>%1 与 %2 不一致（“%3”不同）</translation>
    </message>
    <message>
        <source>%1 and %2 are both shard %3</source>
        <translation>%1 和 %2 都是分片 %3</translation>
    </message>
    <message>
        <source>shard %1 in %2 is unfinished, with runs to go: %3</source>
        <translation>%2 中的分片 %1 尚未完成，剩余运行：%3</translation>
    </message>
    <message>
        <source>shard %1 is missing</source>
        <translation>缺少分片 %1</translation>
    </message>
    <message>
        <source>its brackets do not match; the text may have been cut off</source>
        <translation>括号不匹配；文本可能被截断了</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>其中没有数值表</translation>
    </message>
    <message>
        <source>row %1 (line %2) has %3 cells, but the others have %4</source>
        <translation>表的第 %1 行（文件第 %2 行）有 %3 个单元格，但其他行有 %4 个</translation>
    </message>
    <message>
        <source>row %1, column %2 (line %3)</source>
        <translation>表的第 %1 行第 %2 列（文件第 %3 行）</translation>
    </message>
    <message>
        <source>the header names %1 columns, but the rows have %2</source>
        <translation>表头有 %1 列，但各行有 %2 列</translation>
    </message>
    <message>
        <source>it is too long to be a rule table: over %1 characters</source>
        <translation>太长，不可能是规则表：超过 %1 个字符</translation>
    </message>
    <message>
        <source>the table is %1 x %2 (rows x columns), but must be square, with a row and a column for each species</source>
        <translation>表的大小为 %1 x %2（行 x 列），但必须是方阵，每个物种各占一行一列</translation>
    </message>
    <message>
        <source>This run was started by engine revision %1, and this is revision %2. It goes on from its saved state, but a replay may differ.</source>
        <translation>此运行由引擎修订版 %1 开始，而当前是修订版 %2。它会从保存的状态继续，但重放结果可能不同。</translation>
    </message>
    <message>
        <source>its kind is &quot;%1&quot;, but the kinds are preset, run, genomes and experiment</source>
        <translation>其 kind 为“%1”，但只能是 preset、run、genomes 或 experiment</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>there is no such file or built-in preset; the nearest built-in is &quot;%1&quot;</source>
        <translation>没有这个文件或内置预设；最接近的内置预设是“%1”</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no rule table</source>
        <translation>模型“%1”没有规则表</translation>
    </message>
    <message>
        <source>this preset cannot be written as &quot;%1&quot;; its formats are: %2</source>
        <translation>此预设不能写为“%1”；可用的格式有：%2</translation>
    </message>
    <message>
        <source>%1 (there it is %2)</source>
        <translation>%1（在那里为 %2）</translation>
    </message>
    <message>
        <source>The format cannot hold these settings, so the world will move differently: %1.</source>
        <translation>该格式无法保存以下设置，因此世界的运动会有所不同：%1。</translation>
    </message>
    <message>
        <source>entry %1 is &quot;%2&quot;, which is not a number</source>
        <translation>第 %1 项为“%2”，不是数字</translation>
    </message>
    <message>
        <source>it is one line of %1 numbers, but a hunar4321 model has %2; forks of that program write other layouts, which cannot be told apart</source>
        <translation>这是含 %1 个数的一行，但 hunar4321 模型有 %2 个；该程序的衍生版本使用其他布局，无法区分</translation>
    </message>
    <message>
        <source>its last number, the viscosity, is %1, but must be from 0 to 1</source>
        <translation>最后一个数（黏度）为 %1，但必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>a hunar4321 model holds at most %1 species, but this preset has %2</source>
        <translation>hunar4321 模型最多容纳 %1 个物种，但此预设有 %2 个</translation>
    </message>
    <message>
        <source>Rules beyond -1 and 1 were cut to that range.</source>
        <translation>超出 -1 到 1 的规则已截取到该范围内。</translation>
    </message>
    <message>
        <source>The format holds no world size and no seed.</source>
        <translation>该格式不保存世界大小和种子。</translation>
    </message>
    <message>
        <source>The world became a square of the same area.</source>
        <translation>世界已变为面积相同的正方形。</translation>
    </message>
    <message>
        <source>it is missing or damaged: the data does not match its checksum</source>
        <translation>缺失或已损坏：数据与校验和不符</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>不是文本文件</translation>
    </message>
    <message>
        <source>the ZIP archive could not be built</source>
        <translation>无法生成 ZIP 压缩包</translation>
    </message>
    <message>
        <source>each varied parameter needs a value, and there must be at least one repeat</source>
        <translation>每个变化的参数都需要取值，且至少要重复一次</translation>
    </message>
    <message>
        <source>arms must have different names or values, but &quot;%1&quot; is empty or comes twice</source>
        <translation>各实验组的名称或取值必须不同，但“%1”为空或出现了两次</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 被重复指定为变化的参数</translation>
    </message>
    <message>
        <source>the range has %1 values, but an experiment may have at most %2 runs</source>
        <translation>该范围有 %1 个值，但一个实验最多只能有 %2 次运行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=A,B,... or KEY=LO:HI:STEP</source>
        <translation>“%1”不是 KEY=A,B,... 或 KEY=LO:HI:STEP 的形式</translation>
    </message>
    <message>
        <source>the range &quot;%1&quot; must be three numbers, as LO:HI:STEP</source>
        <translation>范围“%1”必须是三个数，写作 LO:HI:STEP</translation>
    </message>
    <message>
        <source>the budget must be at least 1</source>
        <translation>预算至少为 1</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no audit</source>
        <translation>模型“%1”没有审查功能</translation>
    </message>
    <message>
        <source>arm &quot;%1&quot;</source>
        <translation>实验组“%1”</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings, so its arms cannot differ.</source>
        <translation>在其他设置下，%1 不起作用，因此各实验组不会有差别。</translation>
    </message>
    <message>
        <source>there is no model &quot;%1&quot;; the models are: %2</source>
        <translation>没有模型“%1”；可用的模型有：%2</translation>
    </message>
    <message>
        <source>it has %1 particles, but at most %2 are allowed</source>
        <translation>其中有 %1 个粒子，但最多允许 %2 个</translation>
    </message>
    <message>
        <source>particle %1: %2</source>
        <translation>粒子 %1：%2</translation>
    </message>
    <message>
        <source>%1 has %2 rows of %3 numbers, but must be square</source>
        <translation>%1 有 %2 行，每行 %3 个数，但必须是方阵</translation>
    </message>
    <message>
        <source>%1 is for %2 species, but there must be from 1 to %3</source>
        <translation>%1 对应 %2 个物种，但物种数必须在 1 到 %3 之间</translation>
    </message>
    <message>
        <source>%1 is for %2 species, but %3 says that there are %4</source>
        <translation>%1 对应 %2 个物种，但 %3 表明有 %4 个</translation>
    </message>
    <message>
        <source>species_counts adds up to %1, but at most %2 particles are allowed</source>
        <translation>species_counts 的总和为 %1，但最多允许 %2 个粒子</translation>
    </message>
    <message>
        <source>species_counts adds up to %1, but count is %2</source>
        <translation>species_counts 的总和为 %1，但 count 为 %2</translation>
    </message>
    <message>
        <source>pair_order must list each of the %1 ordered pairs of species once, as [moved, source]</source>
        <translation>pair_order 必须把 %1 个有序物种对各列出一次，写作 [被推动者, 施力者]</translation>
    </message>
    <message>
        <source>a budget of %1 evaluations does not cover the first generation of %2</source>
        <translation>%1 次评估的预算不足以完成第一代的 %2 个个体</translation>
    </message>
    <message>
        <source>a flock is scored all at once, so the budget must be a multiple of its %1 locals</source>
        <translation>群体是一次性整体评分的，因此预算必须是本地者数 %1 的倍数</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>periodic, every %L1 steps</source>
        <translation>周期性，每 %L1 步一次</translation>
    </message>
    <message>
        <source>periodic, in steady motion</source>
        <translation>周期性，稳定运动</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Prints this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Prints the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>VERB</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>位置参数</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>interrupted before the work was done; no file was left half written</source>
        <translation>工作完成前被中断；没有留下写了一半的文件</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须给出 %1</translation>
    </message>
    <message>
        <source>this was not expected: %1</source>
        <translation>意外的参数：%1</translation>
    </message>
    <message>
        <source>%1 is given too often</source>
        <translation>%1 给出的次数过多</translation>
    </message>
    <message>
        <source>%1 lacks a value</source>
        <translation>%1 缺少取值</translation>
    </message>
    <message>
        <source>%1; see --help</source>
        <translation>%1；参见 --help</translation>
    </message>
    <message>
        <source>%1 has %2 entries, which is over the limit of %3</source>
        <translation>%1 有 %2 项，超过了 %3 的上限</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number from %3 to %4</source>
        <translation>%1 为“%2”，不是 %3 到 %4 之间的数</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的数</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB for a file of its kind</source>
        <translation>大小超过了此类文件 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 values</source>
        <translation>其中的值超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>line %1 has the key %2 a second time</source>
        <translation>第 %1 行中键 %2 第二次出现</translation>
    </message>
    <message>
        <source>line %1 is nested deeper than the limit of %2 levels</source>
        <translation>第 %1 行的嵌套超过了 %2 层的上限</translation>
    </message>
    <message>
        <source>it is not valid JSON: it is cut off at line %1</source>
        <translation>不是有效的 JSON：在第 %1 行被截断</translation>
    </message>
    <message>
        <source>This looks like a table copied from tom-mohr&apos;s program. It holds the rules alone, so the default world and physics were assumed; open a save to have that program&apos;s.</source>
        <translation>这看起来是从 tom-mohr 的程序复制的表。它只含规则，因此采用了默认的世界和物理设置；若要使用该程序的设置，请打开其存档。</translation>
    </message>
    <message>
        <source>A rule table holds the rules alone, so the default world and physics were assumed.</source>
        <translation>规则表只含规则，因此采用了默认的世界和物理设置。</translation>
    </message>
    <message>
        <source>Lifebench downloads nothing; save the file first, and open that</source>
        <translation>Lifebench 不会下载任何内容；请先保存该文件，再打开它</translation>
    </message>
    <message>
        <source>it looks like CodeParade&apos;s printed rules, but lacks the table under &quot;%1:&quot;</source>
        <translation>看起来是 CodeParade 输出的规则，但缺少“%1:”下的表</translation>
    </message>
    <message>
        <source>it holds several sets of CodeParade&apos;s printed rules, and one is incomplete</source>
        <translation>其中有多组 CodeParade 输出的规则，有一组不完整</translation>
    </message>
    <message>
        <source>Attract, MinR and MaxR have %1, %2 and %3 rows, but must be of one size</source>
        <translation>Attract、MinR 和 MaxR 分别有 %1、%2 和 %3 行，但大小必须相同</translation>
    </message>
    <message>
        <source>CodeParade&apos;s printed rules hold no world, count, friction or shape of the force.</source>
        <translation>CodeParade 输出的规则不含世界、粒子数、摩擦和力的形状。</translation>
    </message>
    <message>
        <source>They fit its recipe &quot;%1&quot; best, so that was assumed: %2 particles, friction %3, law %4, and 1600 x 900 px with bouncing walls.</source>
        <translation>它们与其配方“%1”最吻合，因此假定：%2 个粒子、摩擦 %3、定律 %4、1600 x 900 px、墙壁反弹。</translation>
    </message>
    <message>
        <source>They fit none of its recipes, so &quot;%1&quot; was assumed: %2 particles, friction %3, law %4, and 1600 x 900 px with bouncing walls.</source>
        <translation>它们与其任何配方都不吻合，因此假定为“%1”：%2 个粒子、摩擦 %3、定律 %4、1600 x 900 px、墙壁反弹。</translation>
    </message>
    <message>
        <source>Of several sets of rules, the last was taken.</source>
        <translation>在多组规则中采用了最后一组。</translation>
    </message>
    <message>
        <source>The format holds no population, so the world will start afresh.</source>
        <translation>该格式不保存种群，因此世界将重新开始。</translation>
    </message>
    <message>
        <source>only links to hunar4321&apos;s flat page, particle_life.html, can be opened</source>
        <translation>只能打开指向 hunar4321 二维页面 particle_life.html 的链接</translation>
    </message>
    <message>
        <source>it holds %1 different links; give one at a time</source>
        <translation>其中有 %1 个不同的链接；请一次只给一个</translation>
    </message>
    <message>
        <source>a hunar4321 link must end in # and a number, the seed of its rules</source>
        <translation>hunar4321 链接必须以 # 和一个数字（其规则的种子）结尾</translation>
    </message>
    <message>
        <source>It holds no rules, so they were drawn from the seed.</source>
        <translation>其中没有规则，因此由种子随机生成。</translation>
    </message>
    <message>
        <source>minRadius and maxRadius must be given together</source>
        <translation>minRadius 和 maxRadius 必须同时给出</translation>
    </message>
    <message>
        <source>Where minRadius exceeds maxRadius, the pair only repels, out to minRadius.</source>
        <translation>minRadius 大于 maxRadius 的物种对只会排斥，范围到 minRadius 为止。</translation>
    </message>
    <message>
        <source>For the settings that it lacks, that program&apos;s defaults were assumed: %1.</source>
        <translation>对于其中缺少的设置，采用了该程序的默认值：%1。</translation>
    </message>
    <message>
        <source>it is a Sandbox Science preset with no matrices, colors or settings</source>
        <translation>这是没有 matrices、colors 和 settings 的 Sandbox Science 预设</translation>
    </message>
    <message>
        <source>This Sandbox Science preset holds colours alone, and no rules or physics.</source>
        <translation>此 Sandbox Science 预设只含颜色，没有规则和物理设置。</translation>
    </message>
    <message>
        <source>it is a Sandbox Science preset, but only those with &quot;v&quot;: 1 can be opened</source>
        <translation>这是 Sandbox Science 预设，但只能打开带有 &quot;v&quot;: 1 的</translation>
    </message>
    <message>
        <source>The colours were left out, because only some species have one of their own.</source>
        <translation>由于只有部分物种有自己的颜色，颜色已略去。</translation>
    </message>
    <message>
        <source>it is a ZIP archive, but not a tom-mohr save, having no matrix.tsv, particles.tsv or physics.toml; a workbook must first be saved as CSV</source>
        <translation>这是 ZIP 压缩包，但没有 matrix.tsv、particles.tsv 或 physics.toml，不是 tom-mohr 存档；工作簿须先另存为 CSV</translation>
    </message>
    <message>
        <source>A tom-mohr save holds no size, time step or colours. Assumed: 1000 x 1000 px, and steps of 0.02 s.</source>
        <translation>tom-mohr 存档不含大小、时间步长和颜色。现假定：1000 x 1000 px，步长 0.02 秒。</translation>
    </message>
    <message>
        <source>It holds no particles, so 10,000 start at random, at rest.</source>
        <translation>其中没有粒子，因此 10,000 个粒子从随机位置静止起步。</translation>
    </message>
    <message>
        <source>it is a ZIP archive, as workbooks are; save the table as CSV</source>
        <translation>这是 ZIP 压缩包（工作簿即是如此）；请把表格另存为 CSV</translation>
    </message>
    <message>
        <source>the ZIP archive is damaged or cut off</source>
        <translation>ZIP 压缩包已损坏或被截断</translation>
    </message>
    <message>
        <source>the ZIP archive holds more than the limit of %1 files</source>
        <translation>ZIP 压缩包中的文件超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>it needs a password; unpack the archive, and pack it again without one</source>
        <translation>需要密码；请解压后不加密码重新压缩</translation>
    </message>
    <message>
        <source>it would unpack to %1 MiB, but the limit in this archive is %2 MiB</source>
        <translation>解压后将达 %1 MiB，但此压缩包的上限为 %2 MiB</translation>
    </message>
    <message>
        <source>the ZIP archive holds more than one %1</source>
        <translation>ZIP 压缩包中有不止一个 %1</translation>
    </message>
    <message>
        <source>Fast jitter</source>
        <translation>快速抖动</translation>
    </message>
    <message>
        <source>The force is too large for the step, so particles overshoot and shake without getting anywhere.</source>
        <translation>力相对于步长太大，粒子冲过了头，只是原地抖动。</translation>
    </message>
    <message>
        <source>Lower the force scale to %L1</source>
        <translation>把力的倍率降到 %L1</translation>
    </message>
    <message>
        <source>Slow steps</source>
        <translation>运行缓慢</translation>
    </message>
    <message>
        <source>Each particle has about %L1 neighbours within the radius, and every one of them costs time.</source>
        <translation>每个粒子的半径内约有 %L1 个邻居，每一个都要耗费时间。</translation>
    </message>
    <message>
        <source>Use the law with a repelling core</source>
        <translation>改用带排斥核心的定律</translation>
    </message>
    <message>
        <source>Shrink the radius to %L1 px</source>
        <translation>把半径缩小到 %L1 px</translation>
    </message>
    <message>
        <source>Raise the noise to %L1</source>
        <translation>把噪声提高到 %L1</translation>
    </message>
    <message>
        <source>All at the walls and corners</source>
        <translation>全都挤在墙边和角落</translation>
    </message>
    <message>
        <source>Repulsion dominates the table, so the particles push each other outwards.</source>
        <translation>表中排斥占主导，粒子把彼此向外推。</translation>
    </message>
    <message>
        <source>Pull to the centre by %L1</source>
        <translation>加上 %L1 的向心力</translation>
    </message>
    <message>
        <source>Frozen lumps</source>
        <translation>冻结的团块</translation>
    </message>
    <message>
        <source>Attraction dominates the table, and the damping takes all motion out of what has gathered.</source>
        <translation>表中吸引占主导，阻尼耗尽了聚集物的全部运动。</translation>
    </message>
    <message>
        <source>The motion dies</source>
        <translation>运动停息</translation>
    </message>
    <message>
        <source>The speed limit is so low that nothing gets going.</source>
        <translation>速度上限太低，什么都动不起来。</translation>
    </message>
    <message>
        <source>Raise the speed limit to 6</source>
        <translation>把速度上限提高到 6</translation>
    </message>
    <message>
        <source>Most of the table is zero, so little drives the particles.</source>
        <translation>表中大多是零，几乎没有什么推动粒子。</translation>
    </message>
    <message>
        <source>The particles started at rest, and the forces are too weak to stir them.</source>
        <translation>粒子从静止开始，而力太弱，推不动它们。</translation>
    </message>
    <message>
        <source>Restart with an initial speed of 2</source>
        <translation>以初始速度 2 重新开始</translation>
    </message>
    <message>
        <source>The forces have found a balance, and nothing upsets it.</source>
        <translation>各种力已达到平衡，没有什么来打破它。</translation>
    </message>
    <message>
        <source>The colours blur</source>
        <translation>颜色难以分辨</translation>
    </message>
    <message>
        <source>More than six species are hard to tell apart, but those with similar rules act alike.</source>
        <translation>超过六个物种就难以分辨，但规则相近的物种行为也相似。</translation>
    </message>
    <message>
        <source>Colour by three groups</source>
        <translation>按三个组着色</translation>
    </message>
    <message>
        <source>Attracted particles by hand</source>
        <translation>手动吸引了粒子</translation>
    </message>
    <message>
        <source>Repelled particles by hand</source>
        <translation>手动推开了粒子</translation>
    </message>
    <message>
        <source>Added particles</source>
        <translation>添加了粒子</translation>
    </message>
    <message>
        <source>Erased particles</source>
        <translation>擦除了粒子</translation>
    </message>
    <message>
        <source>Took the added particles away</source>
        <translation>移除了添加的粒子</translation>
    </message>
    <message>
        <source>Put the erased particles back</source>
        <translation>恢复了擦除的粒子</translation>
    </message>
    <message>
        <source>Replaced the population</source>
        <translation>替换了种群</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 characters</source>
        <translation>长度超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>it is not valid TOML: %1 at line %2</source>
        <translation>不是有效的 TOML：第 %2 行：%1</translation>
    </message>
    <message>
        <source>a temporary file cannot be read: %1</source>
        <translation>无法读取临时文件：%1</translation>
    </message>
    <message>
        <source>Bodies injected: %L1</source>
        <translation>加入的身体：%L1</translation>
    </message>
    <message>
        <source>A new population of %L1 was founded</source>
        <translation>建立了 %L1 个个体的新种群</translation>
    </message>
    <message>
        <source>Gene &quot;%1&quot; of Floy %2 set to %L3</source>
        <translation>Floy %2 的基因“%1”设为 %L3</translation>
    </message>
    <message>
        <source>A stranger entered</source>
        <translation>一个外来者进入</translation>
    </message>
    <message>
        <source>A generation was bred early</source>
        <translation>提前繁殖了一代</translation>
    </message>
    <message>
        <source>The genes were scrambled</source>
        <translation>基因被打乱</translation>
    </message>
    <message>
        <source>The flock was replaced</source>
        <translation>群体被替换</translation>
    </message>
    <message>
        <source>%1: no file can be made in this folder</source>
        <translation>%1：无法在此文件夹中创建文件</translation>
    </message>
    <message>
        <source>&quot;continues&quot; must be true or false</source>
        <translation>“continues”必须是 true 或 false</translation>
    </message>
    <message>
        <source>%1: it is a file, not a folder</source>
        <translation>%1：这是文件，不是文件夹</translation>
    </message>
    <message>
        <source>%1: it already holds %2 from an earlier screening; choose another folder</source>
        <translation>%1：其中已有以前筛选留下的 %2；请选择其他文件夹</translation>
    </message>
    <message>
        <source>it belongs to another model</source>
        <translation>它属于另一个模型</translation>
    </message>
    <message>
        <source>exactly one of the courses must be null, to stand for this run</source>
        <translation>courses 中必须恰有一项为 null，代表本次运行</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>它超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is not a preset</source>
        <translation>它不是预设</translation>
    </message>
    <message>
        <source>%1: cannot be removed: %2</source>
        <translation>%1：无法删除：%2</translation>
    </message>
    <message>
        <source>the weights are all 0, but at least one must be above 0</source>
        <translation>权重全为 0，但至少要有一个大于 0</translation>
    </message>
    <message>
        <source>the speed band runs from %1 down to %2; its low end must not be above its high end</source>
        <translation>速度区间从 %1 降到 %2；下限不能高于上限</translation>
    </message>
    <message>
        <source>No table has its speed in the band. The speeds run from %L1 to %L2 px/step.</source>
        <translation>没有规则表的速度落在区间内。速度范围为 %L1 至 %L2 px/步。</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no rule table to screen; give a world of particles</source>
        <translation>模型“%1”没有可筛选的规则表；请给出粒子世界</translation>
    </message>
    <message>
        <source>the world needs at least 2 particles for its rules to act</source>
        <translation>世界中至少要有 2 个粒子，规则才能起作用</translation>
    </message>
    <message>
        <source>Counts the runs that reach this value, and the time that they take</source>
        <translation>统计达到此值的运行及其所用的时间</translation>
    </message>
    <message>
        <source>Compares that time in place of the final value; with no target, the time to the optimum</source>
        <translation>比较该时间而非最终值；没有目标时，比较达到最优值的时间</translation>
    </message>
    <message>
        <source>Tests the other arms only against this one</source>
        <translation>其他实验组只与此实验组进行检验</translation>
    </message>
    <message>
        <source>%1 survival needs the children&apos;s scores before it says who goes on, but in this world all are scored together, once they have taken their places</source>
        <translation>存活方式 %1 需要先知道子代的得分才能决定谁存活，但在这个世界中，所有个体都是就位之后一起评分的</translation>
    </message>
    <message>
        <source>%1 selection needs each individual&apos;s own behaviour, but in this world it depends on all the others</source>
        <translation>选择方法 %1 需要每个个体自身的行为，但在这个世界中，行为取决于所有其他个体</translation>
    </message>
    <message>
        <source>%1 survival needs parents, and random_search has none</source>
        <translation>存活方式 %1 需要亲本，而 random_search 没有亲本</translation>
    </message>
    <message>
        <source>universal sampling needs a weight for each individual, and %1 selection has none; set sampling to independent</source>
        <translation>universal 抽样需要每个个体都有权重，而选择方法 %1 没有权重；请把 sampling 设为 independent</translation>
    </message>
    <message>
        <source>%1 selection keeps a population of 1 as it is, so nothing would ever be scored; choose another survival, such as plus</source>
        <translation>选择方法 %1 会原样保留规模为 1 的种群，因此永远不会有个体被评分；请选择其他 survival，例如 plus</translation>
    </message>
    <message>
        <source>comma survival fills all %1 places with children, but children is %2</source>
        <translation>存活方式 comma 用子代填满全部 %1 个位置，但 children 为 %2</translation>
    </message>
    <message>
        <source>crowding makes pairs, so it needs a population of at least 2</source>
        <translation>crowding 需要配对，因此种群规模至少为 2</translation>
    </message>
    <message>
        <source>under steady_state survival each child replaces one of the %1 living, but children is %2</source>
        <translation>在存活方式 steady_state 下，每个子代取代 %1 个存活个体中的一个，但 children 为 %2</translation>
    </message>
    <message>
        <source>%1: it holds a different experiment (&quot;%2&quot; differs); add --extend to go on from its runs, or choose another folder</source>
        <translation>%1：其中是另一个实验（“%2”不同）；请加上 --extend 以在其运行的基础上继续，或选择其他文件夹</translation>
    </message>
    <message>
        <source>%1: it holds a different experiment (&quot;%2&quot; differs); an extension must keep all of its settings, arms and repeats</source>
        <translation>%1：其中是另一个实验（“%2”不同）；扩展必须保留其全部设置、实验组和重复</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, in runs of %2 evaluations.</source>
        <translation>%1，每次运行 %2 次评估。</translation>
    </message>
    <message>
        <source>%1, in runs of %2 steps.</source>
        <translation>%1，每次运行 %2 步。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>The target is %1 in “%2”.</source>
        <translation>目标是“%2”达到 %1。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Quartiles</source>
        <translation>四分位数</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均秩</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>达标数</translation>
    </message>
    <message>
        <source>ERT</source>
        <translation>ERT</translation>
    </message>
    <message>
        <source>Hits are the runs that reached the target; ERT is the expected running time.</source>
        <translation>达标数是达到目标的运行数；ERT 是期望运行时间。</translation>
    </message>
    <message>
        <source>Hits are the runs that reached the optimum; ERT is the expected running time.</source>
        <translation>达标数是达到最优值的运行数；ERT 是期望运行时间。</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持率</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>选择压力</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <translation>配对数</translation>
    </message>
    <message>
        <source>Median a</source>
        <translation>a 的中位数</translation>
    </message>
    <message>
        <source>Median b</source>
        <translation>b 的中位数</translation>
    </message>
    <message>
        <source>A12 (95 %)</source>
        <translation>A12 (95 %)</translation>
    </message>
    <message>
        <source>Holm p</source>
        <translation>Holm 校正 p</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>its experiment.json was changed after an earlier release made its runs, so it is not known what they belong to; undo the change, or choose another folder</source>
        <translation>其 experiment.json 在早期版本完成运行之后被改动过，因此无法得知这些运行属于哪个实验；请撤销改动，或选择其他文件夹</translation>
    </message>
    <message>
        <source>interrupted while the runs of an earlier release were being checked</source>
        <translation>在检查早期版本的运行时被中断</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>续表。</translation>
    </message>
    <message>
        <source>its column &quot;%1&quot; comes twice, or is none of %2</source>
        <translation>其列“%1”出现了两次，或不是 %2 之一</translation>
    </message>
    <message>
        <source>it must hold whole rows, by rising step</source>
        <translation>其中必须是完整的行，并按步数递增排列</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>%1 开</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 关</translation>
    </message>
    <message>
        <source>%1 unset</source>
        <translation>%1 未设置</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>there is no arm &quot;%1&quot;; those that are compared are: %2</source>
        <translation>没有实验组“%1”；参与比较的有：%2</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>实验组</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The order survives the audit.</source>
        <translation>审查后排序不变。</translation>
    </message>
    <message>
        <source>the control is not an arm of this experiment</source>
        <translation>对照组不是此实验的实验组</translation>
    </message>
    <message>
        <source>No run got there, so the arms cannot be ranked.</source>
        <translation>没有一次运行达到目标，因此无法为实验组排名。</translation>
    </message>
    <message>
        <source>Every run gave %1, so the arms cannot be ranked.</source>
        <translation>每次运行的结果都是 %1，因此无法为实验组排名。</translation>
    </message>
    <message>
        <source>%1 has no effect with %2, so there its arms cannot differ.</source>
        <translation>在 %2 下，%1 不起作用，因此在该情形下各实验组不会有差别。</translation>
    </message>
    <message>
        <source>%1 has no effect in the arm &quot;%2&quot;.</source>
        <translation>%1 在实验组“%2”中不起作用。</translation>
    </message>
    <message>
        <source>“%1” is scaled within each run, so it cannot be compared between runs, and there is no verdict. Choose another metric.</source>
        <translation>“%1”是在每次运行内部缩放的，无法在运行之间比较，因此没有结论。请选择其他指标。</translation>
    </message>
    <message>
        <source>about %1 s</source>
        <translation>约 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation>约 %1 小时</translation>
    </message>
    <message>
        <source>another revision of the engine began this experiment, so it cannot be continued</source>
        <translation>此实验由引擎的另一个修订版开始，因此无法继续</translation>
    </message>
    <message>
        <source>k is %1, but %2 of length %3 needs a k from %4 to %5</source>
        <translation>k 为 %1，但长度为 %3 的 %2 要求 k 在 %4 到 %5 之间</translation>
    </message>
    <message>
        <source>a trap is made of blocks of k = %1 bits, so its length cannot be %2</source>
        <translation>陷阱由 k = %1 位的块组成，因此其长度不能是 %2</translation>
    </message>
    <message>
        <source>the living and their children would have %1 genes, which is over the limit of %2; lower population, children or length</source>
        <translation>存活个体及其子代将共有 %1 个基因，超过上限 %2；请减小 population、children 或 length</translation>
    </message>
    <message>
        <source>The population was replaced</source>
        <translation>种群已被替换</translation>
    </message>
    <message>
        <source>low is %1, but must be below high, which is %2</source>
        <translation>low 为 %1，但必须小于 high（%2）</translation>
    </message>
    <message>
        <source>%1 cannot change during a run</source>
        <translation>%1 不能在运行期间更改</translation>
    </message>
    <message>
        <source>a genome of length %1 needs the column %2</source>
        <translation>长度为 %1 的基因组需要列 %2</translation>
    </message>
    <message>
        <source>its state has a section &quot;%1&quot; of version %2, which needs a newer Lifebench</source>
        <translation>其状态含有版本为 %2 的“%1”部分，需要更新版本的 Lifebench</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number, operator or function, and the variables are %2</source>
        <translation>“%1”不是数字、运算符或函数，可用的变量为 %2</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>公式过早结束</translation>
    </message>
    <message>
        <source>a closing parenthesis is missing</source>
        <translation>缺少右括号</translation>
    </message>
    <message>
        <source>a &quot;?&quot; has no &quot;:&quot;</source>
        <translation>“?”缺少对应的“:”</translation>
    </message>
    <message>
        <source>the function %1 has the wrong number of arguments</source>
        <translation>函数 %1 的参数个数不对</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>at position %1 of the formula, %2</source>
        <translation>在公式的位置 %1 处，%2</translation>
    </message>
    <message>
        <source>it passes the limit of %1 characters</source>
        <translation>超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过审查</translation>
    </message>
    <message>
        <source>Kept is the median share of a champion&apos;s score that is left at an eighth of the time step; a run has passed if it keeps four fifths.</source>
        <translation>保持率是时间步长缩为八分之一时冠军得分所剩比例的中位数；保留五分之四即为通过审查。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Several arms mostly end at the optimum, so compare their time to it.</source>
        <translation>有几个实验组大多以最优值结束，请比较它们达到最优值的时间。</translation>
    </message>
    <message>
        <source>The tables have all %L1 combinations.</source>
        <translation>全部 %L1 种组合见表格。</translation>
    </message>
    <message>
        <source>Some runs come from an earlier release, which kept only samples, so their hits may count as late.</source>
        <translation>部分运行来自只保留采样点的早期版本，因此其达标时间可能记得偏晚。</translation>
    </message>
    <message>
        <source>it is selected on %1 and the first arm on %2, so they cannot share an audit</source>
        <translation>它依据 %1 选择，而第一个实验组依据 %2，因此不能共用审查</translation>
    </message>
    <message>
        <source>The formula gives no number for it, so it ranks last.</source>
        <translation>公式对它得不出数值，因此排在最后。</translation>
    </message>
    <message>
        <source>Its fitness is 0, so there is nothing to audit.</source>
        <translation>它的适应度为 0，没有可审查的内容。</translation>
    </message>
    <message>
        <source>It is sound: it keeps four fifths of its fitness in every check.</source>
        <translation>它是可靠的：在每项检查中都保持五分之四的适应度。</translation>
    </message>
    <message>
        <source>It exploits the time step: with a finer one it keeps %1 % of its fitness.</source>
        <translation>它利用了时间步长：步长更细时只保持 %1 % 的适应度。</translation>
    </message>
    <message>
        <source>With no muscle ever switching it still gets %1 % of its score.</source>
        <translation>即使肌肉从不切换，它仍得到 %1 % 的分数。</translation>
    </message>
    <message>
        <source>a terrain needs physics = strict, since the original knows only level ground</source>
        <translation>原版物理只支持平地，因此地形需要 physics = strict</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>terrain must be a list of up to %1 points, each written as [x, y]</source>
        <translation>terrain 必须是至多 %1 个点的列表，每个点写作 [x, y]</translation>
    </message>
    <message>
        <source>x must rise along a terrain, but %1 is at x = %2, after a point at x = %3</source>
        <translation>地形的 x 必须递增，但 %1 位于 x = %2，而前一个点位于 x = %3</translation>
    </message>
    <message>
        <source>Use a repelling core, and a chase in place of the attraction</source>
        <translation>使用排斥核心，并以追逐代替吸引</translation>
    </message>
    <message>
        <source>Use a repelling core, and noise in place of the attraction</source>
        <translation>使用排斥核心，并以噪声代替吸引</translation>
    </message>
    <message>
        <source>One racing body</source>
        <translation>一个狂奔的整体</translation>
    </message>
    <message>
        <source>Much of the world has merged, and the pushes within so large a body add up.</source>
        <translation>世界的大部分已经合并，如此大的聚体内部的推力会累加。</translation>
    </message>
    <message>
        <source>Take the mutual attraction out of the table</source>
        <translation>从表中去掉相互吸引</translation>
    </message>
    <message>
        <source>a colour written as #RRGGBB, or none</source>
        <translation>写作 #RRGGBB 的颜色，或 none</translation>
    </message>
    <message>
        <source>only a change of parameters can glide</source>
        <translation>只有参数的更改才能渐变</translation>
    </message>
    <message>
        <source>%1: it already holds %2 from another atlas; choose another folder</source>
        <translation>%1：其中已有另一图谱的 %2；请另选文件夹</translation>
    </message>
    <message>
        <source>%1: it holds another atlas, which differs in &quot;%2&quot;; choose another folder</source>
        <translation>%1：其中是另一个图谱，“%2”不同；请另选文件夹</translation>
    </message>
    <message>
        <source>both axes are &quot;%1&quot;, but they must differ</source>
        <translation>两条轴都是“%1”，但它们必须不同</translation>
    </message>
    <message>
        <source>Only %L1 of the tables last.</source>
        <translation>只有 %L1 张表能持久。</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no atlas; give a world of particles or creatures</source>
        <translation>模型“%1”没有图谱；请给出粒子或生物的世界</translation>
    </message>
    <message>
        <source>the atlas holds tables of %L1 species</source>
        <translation>该图谱容纳的是 %L1 个物种的表</translation>
    </message>
    <message>
        <source>The force is too weak for the friction.</source>
        <translation>相对于摩擦，力太弱了。</translation>
    </message>
    <message>
        <source>Raise the force scale to %L1</source>
        <translation>把力的倍率提高到 %L1</translation>
    </message>
    <message>
        <source>dx, dy and dz are all 0, but must give the direction of the line of sight</source>
        <translation>dx、dy 和 dz 全为 0，但它们必须给出视线的方向</translation>
    </message>
    <message>
        <source>the number of species or of dimensions cannot change during a run</source>
        <translation>物种数或维数不能在运行期间更改</translation>
    </message>
    <message>
        <source>0 means that the work is done, 2 that the input or the usage was wrong, and 1 any other failure.</source>
        <translation>0 表示工作已完成，2 表示输入或用法有误，1 表示其他失败。</translation>
    </message>
    <message>
        <source>The whole manual is in %1, and F1 shows it in the window.</source>
        <translation>完整手册位于 %1，在窗口中按 F1 可以查看。</translation>
    </message>
    <message>
        <source>That program rounds each count down to a multiple of 64, so it shows %1 where Lifebench shows %2.</source>
        <translation>该程序会把每个数量向下取整到 64 的倍数，因此它显示 %1，而 Lifebench 显示 %2。</translation>
    </message>
    <message>
        <source>A hunar4321 model holds no world size, start or order of passes. Assumed: 1600 x 900 px with walls that repel within 10 px, a random start at rest, and the order that most of its models were made with.</source>
        <translation>hunar4321 模型不含世界大小、初始状态和各遍的顺序。假定：1600 x 900 px，墙在 10 px 内产生排斥，随机且静止的初始状态，以及其多数模型所用的顺序。</translation>
    </message>
    <message>
        <source>A hunar4321 link holds only the seed of its rules. Assumed: that page&apos;s starting settings, with four species of 500, and a world of 1600 x 900 px with walls that repel within 40 px and a random start at rest.</source>
        <translation>hunar4321 链接只含规则的种子。假定：该页面的初始设置（四个物种，各 500 个），1600 x 900 px 的世界，墙在 40 px 内产生排斥，随机且静止的初始状态。</translation>
    </message>
    <message>
        <source>It holds no radii, so %1 and %2 px were assumed for every pair.</source>
        <translation>其中不含半径，因此每一对都假定为 %1 和 %2 px。</translation>
    </message>
    <message>
        <source>Use the GPU Engine</source>
        <translation>使用 GPU 引擎</translation>
    </message>
    <message>
        <source>Use the CPU Engine</source>
        <translation>使用 CPU 引擎</translation>
    </message>
    <message>
        <source>That site ignores a preset&apos;s settings, so set its sliders yourself: %1 particles, a friction factor of %2, and a force factor of %3 on its CPU engine or %4 on its GPU engine.</source>
        <translation>该网站会忽略预设中的设置，请自行调整滑块：粒子 %1 个，friction factor 为 %2，force factor 在 CPU 引擎上为 %3，在 GPU 引擎上为 %4。</translation>
    </message>
    <message>
        <source>The radius or the force is extreme, and was cut to what Lifebench can open again.</source>
        <translation>半径或力过于极端，已截取到 Lifebench 能再次打开的范围。</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; is missing; the header must name %2, but the columns found are: %3</source>
        <translation>缺少列“%1”；表头必须包含 %2，但找到的列是：%3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 以及另外 %2 个</translation>
    </message>
    <message>
        <source>These lines start with # and were left out as comments: %1.</source>
        <translation>以下各行以 # 开头，已作为注释排除：%1。</translation>
    </message>
    <message>
        <source>These lines start with # and were read as data: %1. A space after the # makes a comment.</source>
        <translation>以下各行以 # 开头，已作为数据读取：%1。在 # 后加一个空格即成为注释。</translation>
    </message>
    <message>
        <source>the step of a range must not be 0, nor lead away from its end</source>
        <translation>范围的步长不能为 0，也不能背离其终点</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made: %2</source>
        <translation>%1：无法创建文件夹：%2</translation>
    </message>
    <message>
        <source>The level of the tests; 0.05 by default</source>
        <translation>检验的显著性水平；默认为 0.05</translation>
    </message>
    <message>
        <source>Judges runs at their ends, although the arms spend unequal evaluations</source>
        <translation>即使各实验组的评估次数不同，也按运行结束时的结果判定</translation>
    </message>
    <message>
        <source>--alpha is &quot;%1&quot;, but must be a number between 0 and 1</source>
        <translation>--alpha 为“%1”，但必须是 0 与 1 之间的数</translation>
    </message>
    <message>
        <source>%1 has lost runs: it holds %2, but runs.csv lists %3. The tables stay as they are until those have been made again.</source>
        <translation>%1 丢失了部分运行：其中有 %2 次，而 runs.csv 列出了 %3 次。在重新完成这些运行之前，表格保持不变。</translation>
    </message>
    <message>
        <source>%1: it holds a different experiment (&quot;%2&quot; differs); choose another folder, or give this one in place of the preset to go on with what it holds</source>
        <translation>%1：其中已有另一个实验（“%2”不同）；请另选文件夹，或用此文件夹代替预设，以继续其中的实验</translation>
    </message>
    <message>
        <source>--set %1 has no effect, since every arm has its own value for it.</source>
        <translation>--set %1 不起作用，因为每个实验组都有自己的取值。</translation>
    </message>
    <message>
        <source>give the budget with one of --steps and --evaluations</source>
        <translation>请用 --steps 或 --evaluations 之一给出预算</translation>
    </message>
    <message>
        <source>%1 is damaged, and only its intact lines are used. Lines that cannot be read: %2.</source>
        <translation>%1 已损坏，只使用其中完好的行。无法读取的行数：%2。</translation>
    </message>
    <message>
        <source>%1: it belongs to the results in %2; choose another name</source>
        <translation>%1：它属于 %2 中的结果；请选择其他名称</translation>
    </message>
    <message>
        <source>%1 and %2 name the same file, and an input would be lost; choose another name</source>
        <translation>%1 和 %2 指向同一个文件，输入将会丢失；请选择其他名称</translation>
    </message>
    <message>
        <source>%1 and %2 name the same file</source>
        <translation>%1 和 %2 指向同一个文件</translation>
    </message>
    <message>
        <source>the labels %1 differ only in letter case; add --match-case to keep them apart, or --ignore-case to join them</source>
        <translation>标签 %1 仅大小写不同；加上 --match-case 可区分它们，加上 --ignore-case 可合并它们</translation>
    </message>
    <message>
        <source>These labels were taken as one: %1.</source>
        <translation>以下标签被视为同一个：%1。</translation>
    </message>
    <message>
        <source>The rows have names, so they were taken as pairs, which --unpaired prevents.</source>
        <translation>各行有名称，因此被视为配对；--unpaired 可避免这一点。</translation>
    </message>
    <message>
        <source>The columns are tested unpaired. If the cells of a row belong together, add --paired.</source>
        <translation>各列按非配对方式检验。如果同一行的单元格相互对应，请加上 --paired。</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has the time %2 twice in a row; name the column that tells its runs apart, with --pair or --run</source>
        <translation>组“%1”中时间 %2 连续出现了两次；请用 --pair 或 --run 指定区分各次运行的列</translation>
    </message>
    <message>
        <source>Empty cells that count as runs which never solved: %1.</source>
        <translation>视为始终未解出的运行的空单元格：%1 个。</translation>
    </message>
    <message>
        <source>no row has the values that --where asks for</source>
        <translation>没有任何行具有 --where 要求的值</translation>
    </message>
    <message>
        <source>Rows left out for having no value: %1.</source>
        <translation>因没有数值而被排除的行：%1。</translation>
    </message>
    <message>
        <source>If an empty cell is a run that never got there, add --empty-is-worst.</source>
        <translation>如果空单元格表示从未达到目标的运行，请加上 --empty-is-worst。</translation>
    </message>
    <message>
        <source>a run has a value or a time that is not a number</source>
        <translation>某次运行的值或时间不是数字</translation>
    </message>
    <message>
        <source>it is not a table that Lifebench has stored</source>
        <translation>这不是 Lifebench 保存的表格</translation>
    </message>
    <message>
        <source>The last row, &quot;%1&quot;, sums up the others, and was left out.</source>
        <translation>最后一行“%1”是其他各行的汇总，已略去。</translation>
    </message>
    <message>
        <source>The last row, &quot;%1&quot;, was taken as a group. If it sums up the others, delete it.</source>
        <translation>最后一行“%1”被当作一个组。如果它是其他行的汇总，请删除它。</translation>
    </message>
    <message>
        <source>Arms that share a letter cannot be told apart.</source>
        <translation>带有相同字母的实验组无法区分。</translation>
    </message>
    <message>
        <source>Only a clear lead is in bold.</source>
        <translation>仅明确的领先者以粗体显示。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功数</translation>
    </message>
    <message>
        <source>Caution: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Mean ranks, with Nemenyi&apos;s critical difference (CD); rank 1 is the best.</source>
        <translation>平均秩及 Nemenyi 临界差（CD）；秩 1 为最好。</translation>
    </message>
    <message>
        <source>Friedman&apos;s %1, CD = %2.</source>
        <translation>Friedman 检验 %1，CD = %2。</translation>
    </message>
    <message>
        <source>Kruskal and Wallis&apos;s %1, CD = %2.</source>
        <translation>Kruskal-Wallis 检验 %1，CD = %2。</translation>
    </message>
    <message>
        <source>Paired runs get Wilcoxon&apos;s signed-rank test.</source>
        <translation>配对的运行采用 Wilcoxon 符号秩检验。</translation>
    </message>
    <message>
        <source>Unpaired runs get the Mann-Whitney test.</source>
        <translation>非配对的运行采用 Mann-Whitney 检验。</translation>
    </message>
    <message>
        <source>p is two-sided, with Holm&apos;s correction over all rows; clear differences are in bold. A12 is the chance that a run of a is above a run of b.</source>
        <translation>p 为双侧，并对所有行作 Holm 校正；明确的差异以粗体显示。A12 是 a 的一次运行的值高于 b 的一次运行的概率。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>The atlas in %1 was made by engine revision %2, and this is revision %3. It can be looked at, but cannot go on.</source>
        <translation>%1 中的图谱由引擎修订版 %2 生成，而当前是修订版 %3。可以查看，但不能继续。</translation>
    </message>
    <message>
        <source>%1: it holds part of an earlier screening, which differs in &quot;%2&quot;; choose another folder</source>
        <translation>%1：其中有先前一次筛选的部分结果，其“%2”不同；请另选文件夹</translation>
    </message>
    <message>
        <source>%1; the scores are kept, and the same command writes the files</source>
        <translation>%1；得分已保留，再次执行同一命令即可写出文件</translation>
    </message>
    <message>
        <source>%1: it holds an experiment, whose tests.csv would be replaced; choose another folder</source>
        <translation>%1：其中有一个实验，其 tests.csv 会被替换；请选择其他文件夹</translation>
    </message>
    <message>
        <source>The settings or events of this run were changed outside Lifebench. Its state and history were not made with them, so a replay may differ.</source>
        <translation>此运行的设置或事件在 Lifebench 之外被修改过。其状态和历史并非由它们产生，因此重放结果可能不同。</translation>
    </message>
    <message>
        <source>Only the rules were taken from this other program&apos;s file, so the default world and physics were assumed.</source>
        <translation>只从这个其他程序的文件中读取了规则，因此采用了默认的世界和物理设置。</translation>
    </message>
    <message>
        <source>The format holds no depth, so this 3D world was flattened, and will move differently.</source>
        <translation>该格式不保存深度，因此这个三维世界被压成了平面，运动会有所不同。</translation>
    </message>
    <message>
        <source>This Sandbox Science preset has the forces of that site&apos;s CPU engine, which starts in a box 420 px deep.</source>
        <translation>此 Sandbox Science 预设采用该网站 CPU 引擎的力；该引擎从深 420 px 的箱体中开始。</translation>
    </message>
    <message>
        <source>This Sandbox Science preset has the forces of that site&apos;s usual engine, on the GPU in 2D, which starts with 64,000 particles and no walls.</source>
        <translation>此 Sandbox Science 预设采用该网站常用引擎（二维 GPU 引擎）的力；该引擎开始时有 64,000 个粒子，没有墙。</translation>
    </message>
    <message>
        <source>For the settings that it lacks, these were assumed: %1.</source>
        <translation>对于其中缺少的设置，假定为：%1。</translation>
    </message>
    <message>
        <source>It holds no world or start. Assumed: a flat world of 1600 x 900 px with bouncing walls, and a random start at rest.</source>
        <translation>其中不含世界和初始状态。假定：1600 x 900 px 的平面世界，墙会反弹，随机且静止的初始状态。</translation>
    </message>
    <message>
        <source>Its force slider ends at 2, so type in a larger value.</source>
        <translation>其力的滑块最大为 2，更大的值需要手动输入。</translation>
    </message>
    <message>
        <source>the replay ended on the hash %1, but the saved state has %2</source>
        <translation>重放结束时的哈希为 %1，但保存的状态为 %2</translation>
    </message>
    <message>
        <source>%1 cannot change in a saved run; to start afresh, first make a preset of it with &quot;convert&quot;</source>
        <translation>已保存的运行中不能更改 %1；若要重新开始，请先用“convert”把它转成预设</translation>
    </message>
    <message>
        <source>interrupted at step %1; no file was written or changed</source>
        <translation>在第 %1 步中断；没有写入或更改任何文件</translation>
    </message>
    <message>
        <source>interrupted at step %1; the run so far is saved in %2, and --steps %3 on that will finish it</source>
        <translation>在第 %1 步中断；到目前为止的运行已保存在 %2 中，对它使用 --steps %3 即可完成</translation>
    </message>
    <message>
        <source>the rows are labelled %1, but the columns %2</source>
        <translation>行的标签是 %1，而列的标签是 %2</translation>
    </message>
    <message>
        <source>it holds several tables that may be the rules (%1); keep only the one that is</source>
        <translation>其中有多个可能是规则的表（%1）；请只保留规则表</translation>
    </message>
    <message>
        <source>its rows must be lists of numbers, all of one length</source>
        <translation>各行必须是长度相同的数字列表</translation>
    </message>
    <message>
        <source>row %1, column %2 is not a number</source>
        <translation>第 %1 行第 %2 列不是数字</translation>
    </message>
    <message>
        <source>line %1 and the first column may be labels or rules; if they are rules, write 0 in the corner, and otherwise give the rows and the columns the same words as labels</source>
        <translation>第 %1 行和第一列既可能是标签也可能是规则；如果是规则，请在角上写 0，否则请用相同的文字作为行和列的标签</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings.</source>
        <translation>在其他设置下，%1 不起作用。</translation>
    </message>
    <message>
        <source>--sandbox-engine must be cpu or gpu, and goes with a world from Sandbox Science</source>
        <translation>--sandbox-engine 必须是 cpu 或 gpu，且只能用于来自 Sandbox Science 的世界</translation>
    </message>
    <message>
        <source>If it was made with the other engine, add --sandbox-engine %1.</source>
        <translation>如果它是用另一个引擎制作的，请加上 --sandbox-engine %1。</translation>
    </message>
    <message>
        <source>%1 restarts the world, so the particles in the file are not used.</source>
        <translation>%1 会重新开始世界，因此不使用文件中的粒子。</translation>
    </message>
    <message>
        <source>it starts from the given genomes, so its %1 must be %2</source>
        <translation>它从给定的基因组开始，所以其 %1 必须是 %2</translation>
    </message>
    <message>
        <source>Too few repeats: %1 can never reach p &lt; %3 in this design. It needs at least %2.</source>
        <translation>重复次数太少：在此设计中，%1 次不可能达到 p &lt; %3。至少需要 %2 次。</translation>
    </message>
    <message>
        <source>the search was made by engine revision %1, whose scores cannot be mixed with those of revision %2</source>
        <translation>该搜索由引擎修订版 %1 完成，其得分不能与修订版 %2 的混用</translation>
    </message>
    <message>
        <source>Provisional: %1 of %2 runs have finished.</source>
        <translation>暂定：%2 次运行中已完成 %1 次。</translation>
    </message>
    <message>
        <source>Too few runs: no test within a panel can reach p &lt; %1.</source>
        <translation>运行次数太少：面板内的任何检验都不可能达到 p &lt; %1。</translation>
    </message>
    <message>
        <source>This is look %1 at a study that was extended, so a difference needs p &lt; %2.</source>
        <translation>这是对扩展后研究的第 %1 次查看，因此差异需要达到 p &lt; %2。</translation>
    </message>
    <message>
        <source>The arms are judged at the ends of their runs, although they spent unequal evaluations.</source>
        <translation>各实验组的评估次数不同，但仍按运行结束时的结果判定。</translation>
    </message>
    <message>
        <source>The arms spend unequal evaluations in a step, so they are judged at the %1 that all runs reached.</source>
        <translation>各实验组每步的评估次数不同，因此按所有运行都达到的 %1 次评估判定。</translation>
    </message>
    <message>
        <source>The curves differ in length, so they are judged at the time that all arms reached, %1.</source>
        <translation>曲线长度不同，因此按所有实验组都达到的时间 %1 判定。</translation>
    </message>
    <message>
        <source>Arms that differ in what is scored are panels, and are not ranked against each other on “%1”.</source>
        <translation>评分对象不同的实验组各成一个面板，不按“%1”相互排名。</translation>
    </message>
    <message>
        <source>The overall order does not hold everywhere: some arms clearly change places.</source>
        <translation>总体排序并非处处成立：有些实验组的名次明显互换。</translation>
    </message>
    <message>
        <source>%1 had a generation with no fitness above 0, in which proportional selection chose parents blindly.</source>
        <translation>%1 有一代的适应度均不大于 0，比例选择在该代只能盲目挑选亲本。</translation>
    </message>
    <message>
        <source>%1 is a weak control: without whole_ranges, it draws from less than mutation can reach.</source>
        <translation>%1 是偏弱的对照：未开启 whole_ranges 时，其抽样范围小于突变所能达到的范围。</translation>
    </message>
    <message>
        <source>The arms from %1 are tested unpaired, and nothing shows that they had the same task and budget.</source>
        <translation>来自 %1 的实验组按非配对方式检验，且无法确认其任务和预算相同。</translation>
    </message>
    <message>
        <source>The arms from %1 are left out, since they do not have this metric.</source>
        <translation>来自 %1 的实验组没有此指标，因此被略去。</translation>
    </message>
    <message>
        <source>Cells left out for having no value: %1. If those runs failed, their arms look better than they are.</source>
        <translation>因没有值而略去的单元格：%1 个。如果这些运行是失败的，其实验组会显得比实际更好。</translation>
    </message>
    <message>
        <source>The methods were not tuned, and other settings could change their order.</source>
        <translation>各方法未经调参，换用其他设置可能改变排序。</translation>
    </message>
    <message>
        <source>A better result goes with more pressure (rank correlation %1).</source>
        <translation>较好的结果伴随着较高的选择压力（秩相关系数 %1）。</translation>
    </message>
    <message>
        <source>A better result goes with less pressure (rank correlation %1).</source>
        <translation>较好的结果伴随着较低的选择压力（秩相关系数 %1）。</translation>
    </message>
    <message>
        <source>Out of line: %1.</source>
        <translation>例外：%1。</translation>
    </message>
    <message>
        <source>The order does not survive the audit: a winner falls behind an arm that it beat.</source>
        <translation>审查后原排序不再成立：有获胜者落到了它曾胜过的实验组之后。</translation>
    </message>
    <message>
        <source>After the audit, some differences are no longer clear.</source>
        <translation>审查后，部分差异不再明确。</translation>
    </message>
    <message>
        <source>these runs have no known optimum, so the time to a target needs a --target</source>
        <translation>这些运行没有已知的最优值，因此要计算达到目标的时间，必须给出 --target</translation>
    </message>
    <message>
        <source>a target needs curves, and this table has only final values</source>
        <translation>使用目标需要曲线，而此表格只有最终值</translation>
    </message>
    <message>
        <source>No optimum is known here, so the time needs a target.</source>
        <translation>此处没有已知的最优值，因此计算时间需要给出目标。</translation>
    </message>
    <message>
        <source>No run has a value.</source>
        <translation>没有任何运行有值。</translation>
    </message>
    <message>
        <source>The median is %1, with nothing to compare it to.</source>
        <translation>中位数为 %1，没有可比较的对象。</translation>
    </message>
    <message>
        <source>There is no clear difference, %1.</source>
        <translation>没有明确的差异，%1。</translation>
    </message>
    <message>
        <source>There are too few results to decide, %1.</source>
        <translation>结果太少，无法判定，%1。</translation>
    </message>
    <message>
        <source>with mean ranks from %1 to %2</source>
        <translation>平均秩从 %1 到 %2</translation>
    </message>
    <message>
        <source>and most runs of each arm never got there</source>
        <translation>各实验组的多数运行都未达到</translation>
    </message>
    <message>
        <source>with every median at %1</source>
        <translation>中位数均为 %1</translation>
    </message>
    <message>
        <source>with medians from %1 to %2</source>
        <translation>中位数从 %1 到 %2</translation>
    </message>
    <message>
        <source>with a mean rank of %1 against %2 for %3</source>
        <translation>平均秩为 %1，而 %3 为 %2</translation>
    </message>
    <message>
        <source>at %1 against %2 for %3</source>
        <translation>为 %1，而 %3 为 %2</translation>
    </message>
    <message>
        <source>with %1 successes in %2 runs against %3 in %4 for %5</source>
        <translation>%2 次运行中成功 %1 次，而 %5 在 %4 次中成功 %3 次</translation>
    </message>
    <message>
        <source>ahead of %1 in %2 of %3 paired runs</source>
        <translation>在 %3 次配对运行中有 %2 次领先于 %1</translation>
    </message>
    <message>
        <source>ahead of %1 in %2 % of all pairings of their runs</source>
        <translation>在与 %1 的所有运行组合中有 %2 % 领先</translation>
    </message>
    <message>
        <source>%1 arms</source>
        <translation>%1 个实验组</translation>
    </message>
    <message>
        <source>%1 is fastest, %2.</source>
        <translation>%1 最快，%2。</translation>
    </message>
    <message>
        <source>%1 wins, %2.</source>
        <translation>%1 获胜，%2。</translation>
    </message>
    <message>
        <source>%1 share the lead, %2 %3.</source>
        <translation>%1 并列领先，其中 %2 %3。</translation>
    </message>
    <message>
        <source>No arm leads all others, but %1 beats one, %2.</source>
        <translation>没有实验组全面领先，但 %1 胜过其中一个，%2。</translation>
    </message>
    <message>
        <source>No arm beats the control, %1, which stands %2.</source>
        <translation>没有实验组胜过对照组 %1，它%2。</translation>
    </message>
    <message>
        <source>%1 beats the control, %2.</source>
        <translation>%1 胜过对照组，%2。</translation>
    </message>
    <message>
        <source>%1 beat the control, %2 %3.</source>
        <translation>%1 胜过对照组，其中 %2 %3。</translation>
    </message>
    <message>
        <source>On these panels, over %1 repeats: %2</source>
        <translation>在这些面板上，按 %1 次重复：%2</translation>
    </message>
    <message>
        <source>Over %1 tasks, by their means: %2</source>
        <translation>在 %1 个任务上，按各自的均值：%2</translation>
    </message>
    <message>
        <source>Over %1 tasks, by their medians: %2</source>
        <translation>在 %1 个任务上，按各自的中位数：%2</translation>
    </message>
    <message>
        <source>%1, at equal evaluations.</source>
        <translation>%1，按相同的评估次数比较。</translation>
    </message>
    <message>
        <source>%1, from an outside table.</source>
        <translation>%1，来自外部表格。</translation>
    </message>
    <message>
        <source>the table has panels, but the experiment has none</source>
        <translation>表格有面板，但实验没有</translation>
    </message>
    <message>
        <source>the table has the panel &quot;%1&quot;, but those of the experiment are: %2</source>
        <translation>表格有面板“%1”，但实验的面板是：%2</translation>
    </message>
    <message>
        <source>%1 (outside)</source>
        <translation>%1（外部）</translation>
    </message>
    <message>
        <source>the table has %1 groups in %2 panels, which cannot be shown</source>
        <translation>表格有 %1 个组、%2 个面板，无法显示</translation>
    </message>
    <message>
        <source>The tables have all %L1 arms.</source>
        <translation>全部 %L1 个实验组见表格。</translation>
    </message>
    <message>
        <source>proportional selection needs a fitness above 0, and %1 has none, so it would not select at all; choose roulette, which goes by the fitness above the worst</source>
        <translation>proportional 选择需要大于 0 的适应度，而 %1 没有，因此根本不会有选择；请改用 roulette，它依据高出最差者的适应度</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has the pair &quot;%2&quot; twice; if those are repeats of one task, add --summary median</source>
        <translation>组“%1”中配对“%2”出现了两次；如果它们是同一任务的重复，请加上 --summary median</translation>
    </message>
    <message>
        <source>%1: another run is using it (process %2 on &quot;%3&quot;); choose another folder, or if that run has died, wait a minute or delete %4</source>
        <translation>%1：另一次运行正在使用它（“%3”上的进程 %2）；请选择其他文件夹；如果那次运行已终止，请等待一分钟或删除 %4</translation>
    </message>
    <message>
        <source>one comparison follows another; for a &lt; b &lt; c, write a &lt; b &amp;&amp; b &lt; c</source>
        <translation>比较运算接连出现；a &lt; b &lt; c 应写作 a &lt; b &amp;&amp; b &lt; c</translation>
    </message>
    <message>
        <source>Only the settings of the saved run are used. To start from its bodies, give the genome file that --state-out writes.</source>
        <translation>只使用已保存运行的设置。要从它的身体开始，请给出 --state-out 写出的基因组文件。</translation>
    </message>
    <message>
        <source>Arms were tested only against the control, so others may share a letter although they differ.</source>
        <translation>各实验组只与对照组做了检验，因此其他实验组即使有差别，也可能带有相同的字母。</translation>
    </message>
    <message>
        <source>None of the tables lasts.</source>
        <translation>没有一张表能持久。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>环节 %1</translation>
    </message>
    <message>
        <source>%1 needs a genome that is a list of real numbers, and this one is not; choose genetic or hill_climber</source>
        <translation>%1 需要由实数列表构成的基因组，而这个不是；请选择 genetic 或 hill_climber</translation>
    </message>
    <message>
        <source>%1 needs two or three objectives, and this world has one goal; set objectives, or choose another algorithm</source>
        <translation>%1 需要两个或三个目标，而这个世界只有一个；请设置 objectives，或选择其他算法</translation>
    </message>
    <message>
        <source>cma_es learns how each pair of genes goes together, which it can for up to %1 genes; lower length, or choose differential_evolution</source>
        <translation>cma_es 要学习每一对基因的关联，最多只能处理 %1 个基因；请减小 length，或选择 differential_evolution</translation>
    </message>
    <message>
        <source>differential_evolution makes each child from four individuals, so population must be at least 4</source>
        <translation>differential_evolution 用四个个体生成每个子代，所以 population 至少要为 4</translation>
    </message>
    <message>
        <source>%1 needs a genome that is a list of numbers, and this one is not</source>
        <translation>%1 需要由一列数字构成的基因组，而这个基因组不是</translation>
    </message>
    <message>
        <source>own_ranges must have a range such as &quot;step 0.01 1 log&quot; for each of own_settings</source>
        <translation>own_ranges 必须为 own_settings 的每一项给出一个范围，例如“step 0.01 1 log”</translation>
    </message>
    <message>
        <source>the champion cannot be scored there, since the genes differ in kind, count or range</source>
        <translation>无法在那里为冠军计分，因为基因的类型、数量或范围不同</translation>
    </message>
    <message>
        <source>the champion cannot be scored there, since the count of objectives differs</source>
        <translation>无法在那里为冠军计分，因为目标的数量不同</translation>
    </message>
    <message>
        <source>%1 is Python code, and a file holds only its name; it runs only where it is given to the Python module</source>
        <translation>%1 是 Python 代码，文件中只保存它的名称；只有把它交给 Python 模块时才会运行</translation>
    </message>
    <message>
        <source>objectives must be two or three formulas; a single goal is given as fitness</source>
        <translation>objectives 必须是两个或三个公式；单一目标请用 fitness 给出</translation>
    </message>
    <message>
        <source>reference must be a list of %1 numbers, one for each objective: the worst values that still count towards the hypervolume</source>
        <translation>reference 必须是 %1 个数的列表，每个目标一个：仍计入超体积的最差值</translation>
    </message>
    <message>
        <source>a shard sees only some of the runs, so it cannot stop when the winners are clear</source>
        <translation>分片只能看到部分运行，所以无法在胜者明确时停止</translation>
    </message>
    <message>
        <source>a duel needs two populations of ecosystems</source>
        <translation>对决需要两个生态系统的种群</translation>
    </message>
    <message>
        <source>only creatures can be scored alone; set organisms against each other with duel</source>
        <translation>只有生物可以单独评分；请用 duel 让生物体互相对决</translation>
    </message>
    <message>
        <source>The medians are of the reported seeds, which tuning never saw.</source>
        <translation>中位数来自所报告的种子，调参从未用过它们。</translation>
    </message>
    <message>
        <source>Untuned</source>
        <translation>未调参</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>已调参</translation>
    </message>
    <message>
        <source>a step</source>
        <translation>环节</translation>
    </message>
    <message>
        <source>&quot;restart&quot; must be true or false</source>
        <translation>&quot;restart&quot; 必须是 true 或 false</translation>
    </message>
    <message>
        <source>it must have from 1 to %1 steps</source>
        <translation>必须有 1 到 %1 个环节</translation>
    </message>
    <message>
        <source>%1 individuals do not fit into a population of %2</source>
        <translation>%1 个个体放不进大小为 %2 的种群</translation>
    </message>
    <message>
        <source>nobody is scored in this world, so it has no best individual</source>
        <translation>这个世界不给个体评分，所以没有最佳个体</translation>
    </message>
    <message>
        <source>with several objectives no individual is the best; the whole population holds the front</source>
        <translation>有多个目标时没有哪个个体是最佳的；前沿在整个种群之中</translation>
    </message>
    <message>
        <source>in this world a score counts only within its own generation, so there is no best so far</source>
        <translation>在这个世界里，得分只在本代之内有意义，所以没有迄今最佳</translation>
    </message>
    <message>
        <source>every individual so far was unfit, so there is no best one</source>
        <translation>迄今所有个体都不合格，所以没有最佳个体</translation>
    </message>
    <message>
        <source>interrupted at step %1; the run so far is saved in %2</source>
        <translation>在第 %1 步中断；到目前为止的运行已保存在 %2</translation>
    </message>
    <message>
        <source>there are %1 cities, but the limit is %2</source>
        <translation>有 %1 个城市，但上限是 %2</translation>
    </message>
    <message>
        <source>it holds no cities</source>
        <translation>其中没有城市</translation>
    </message>
    <message>
        <source>it does not say how distances are measured; add the line EDGE_WEIGHT_TYPE: EUC_2D</source>
        <translation>其中没有说明如何度量距离；请加上一行 EDGE_WEIGHT_TYPE: EUC_2D</translation>
    </message>
    <message>
        <source>its DIMENSION is %1, but it lists %2 cities</source>
        <translation>其 DIMENSION 是 %1，但列出了 %2 个城市</translation>
    </message>
    <message>
        <source>%1 is %2, but Lifebench computes only %3</source>
        <translation>%1 是 %2，但 Lifebench 只计算 %3</translation>
    </message>
    <message>
        <source>it has a FIXED_EDGES_SECTION, but Lifebench cannot hold legs fixed</source>
        <translation>其中有 FIXED_EDGES_SECTION，但 Lifebench 不能固定路段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a city&apos;s number, x and y</source>
        <translation>“%1”不是城市的编号、x 和 y</translation>
    </message>
    <message>
        <source>city %1 comes twice</source>
        <translation>城市 %1 出现了两次</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1 is not clearly an x and a y; name those columns in a header</source>
        <translation>第 %1 行不能明确读作 x 和 y；请在表头中写明这两列</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; has no cities</source>
        <translation>模型“%1”没有城市</translation>
    </message>
    <message>
        <source>%1 wins, so the population has adapted. Without mutation, life died out.</source>
        <translation>%1 获胜，因此种群已经适应。没有突变时，生命灭绝了。</translation>
    </message>
    <message>
        <source>%1 wins, though selection may only have sorted the founders.</source>
        <translation>%1 获胜，不过选择也许只是筛选了始祖。</translation>
    </message>
    <message>
        <source>%1 wins, so the population has adapted. It gained clearly more than the same run without mutation.</source>
        <translation>%1 获胜，因此种群已经适应。它的进步明显大于没有突变的同一运行。</translation>
    </message>
    <message>
        <source>%1 wins, but not clearly by more than in the same run without mutation, where selection only sorts the founders.</source>
        <translation>%1 获胜，但优势并不明显大于没有突变的同一运行，而在那里选择只是筛选始祖。</translation>
    </message>
    <message>
        <source>These repeats do not show that either population beats the other.</source>
        <translation>这些重复未能表明哪个种群更强。</translation>
    </message>
    <message>
        <source>These repeats do not show that the population has adapted: neither side clearly wins.</source>
        <translation>这些重复未能表明种群已经适应：双方都没有明显获胜。</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 获胜。</translation>
    </message>
    <message>
        <source>%1 wins. Organisms were brought or taken by hand in between, so this says nothing of adaptation.</source>
        <translation>%1 获胜。其间有生物体被手动加入或移走，所以这不能说明是否适应。</translation>
    </message>
    <message>
        <source>%1 wins, so the later population is the weaker.</source>
        <translation>%1 获胜，因此较晚的种群更弱。</translation>
    </message>
    <message>
        <source>Both populations died out in every repeat.</source>
        <translation>两个种群在每次重复中都灭绝了。</translation>
    </message>
    <message>
        <source>%1 The two come from different worlds, and the duel was held in that of %2.</source>
        <translation>%1 双方来自不同的世界，对决是在 %2 的世界中进行的。</translation>
    </message>
    <message>
        <source>the first world has no organisms at step %1</source>
        <translation>第一个世界在第 %1 步没有生物体</translation>
    </message>
    <message>
        <source>the second world has no organisms at step %1</source>
        <translation>第二个世界在第 %1 步没有生物体</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>a repeat can have its own instance of a problem or terrain_seed of creatures, but not its own &quot;%1&quot;</source>
        <translation>每次重复可以有自己的问题 instance 或生物的 terrain_seed，但不能有自己的“%1”</translation>
    </message>
    <message>
        <source>%1 is scaled within each run, so neither tuning nor stopping can go by it</source>
        <translation>%1 在每次运行内部缩放，所以调参和停止都不能以它为准</translation>
    </message>
    <message>
        <source>there is nothing to compare, so it cannot stop when the winners are clear</source>
        <translation>没有可比较的对象，所以无法在胜者明确时停止</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings, so the repeats would share one landscape</source>
        <translation>在其他设置下 %1 不起作用，所以各次重复会共用一个地形</translation>
    </message>
    <message>
        <source>%1 differs between the arms, so the repeats cannot each have their own</source>
        <translation>%1 在各实验组之间不同，所以各次重复不能各有自己的值</translation>
    </message>
    <message>
        <source>each tested parameter needs a value</source>
        <translation>每个被测试的参数都需要一个值</translation>
    </message>
    <message>
        <source>%1 is a setting of the method, so it cannot change what a champion scores</source>
        <translation>%1 是方法的设置，所以不会改变冠军的得分</translation>
    </message>
    <message>
        <source>%1 is tested twice</source>
        <translation>%1 被测试了两次</translation>
    </message>
    <message>
        <source>each champion would have %1 tests, but at most %2 are allowed</source>
        <translation>每个冠军将有 %1 项测试，但最多允许 %2 项</translation>
    </message>
    <message>
        <source>its test would measure %1, where the first arm is scored on %2</source>
        <translation>其测试将度量 %1，而第一个实验组按 %2 计分</translation>
    </message>
    <message>
        <source>these runs keep no champion, so there is nothing to test</source>
        <translation>这些运行不保留冠军，所以没有可测试的对象</translation>
    </message>
    <message>
        <source>%1 has no effect under the other settings, so it would test nothing</source>
        <translation>在其他设置下 %1 不起作用，所以测试不出任何东西</translation>
    </message>
    <message>
        <source>Some champions are tested on ground that they were bred on, so not all of it is unseen.</source>
        <translation>有些冠军是在培育它们的场地上测试的，所以并非全都是未见过的。</translation>
    </message>
    <message>
        <source>keys to tune are given, but no runs to tune them with</source>
        <translation>给出了要调的键，但没有给出用于调参的运行次数</translation>
    </message>
    <message>
        <source>tuning needs a budget of evaluations, since in a budget of steps the largest population would win by spending more</source>
        <translation>调参需要以评估次数为预算，因为以步数为预算时，最大的种群会靠花得更多而获胜</translation>
    </message>
    <message>
        <source>tuning would take more than %1 runs</source>
        <translation>调参将需要超过 %1 次运行</translation>
    </message>
    <message>
        <source>no arm has a setting left to tune</source>
        <translation>没有哪个实验组还有可调的设置</translation>
    </message>
    <message>
        <source>no arm has &quot;%1&quot; left to tune; those that can be tuned are: %2</source>
        <translation>没有哪个实验组还能调“%1”；可调的有：%2</translation>
    </message>
    <message>
        <source>an atlas keeps the fittest body in each cell, so it needs one goal; clear objectives, and give the goal as fitness</source>
        <translation>图谱在每个格子里保留最适应的身体，所以需要单一目标；请清除 objectives，并用 fitness 给出目标</translation>
    </message>
    <message>
        <source>This is look %1 at a study that grows in stages, so a difference needs p &lt; %2.</source>
        <translation>这是对一项分阶段扩大的研究的第 %1 次查看，所以差异需要 p &lt; %2。</translation>
    </message>
    <message>
        <source>Runs left out for ending with no value of this metric: %1. The verdict speaks only of the rest.</source>
        <translation>因结束时没有该指标的值而被略去的运行：%1。结论只针对其余的运行。</translation>
    </message>
    <message>
        <source>Champions are scored again only at the ends of the runs, which spent unequal evaluations, so there is no verdict. Give the budget in evaluations.</source>
        <translation>冠军只在运行结束时重新计分，而各运行花费的评估次数不等，所以没有结论。请以评估次数给出预算。</translation>
    </message>
    <message>
        <source>The order holds in the tests.</source>
        <translation>该次序在测试中仍然成立。</translation>
    </message>
    <message>
        <source>In the tests on other ground, some differences are no longer clear.</source>
        <translation>在其他场地的测试中，有些差异不再明显。</translation>
    </message>
    <message>
        <source>The order does not hold in the tests on other ground: a winner falls behind an arm that it beat.</source>
        <translation>该次序在其他场地的测试中不成立：有胜者落后于它曾战胜的实验组。</translation>
    </message>
    <message>
        <source>It stopped after %1 of %2 repeats, when the winners were clear. That tends to overstate their lead.</source>
        <translation>它在 %2 次重复中的第 %1 次之后因胜者明确而停止。这往往会夸大其领先幅度。</translation>
    </message>
    <message>
        <source>This rests on one landscape (%1), and another could change the order. Give each repeat its own.</source>
        <translation>这只基于一个地形（%1），换一个可能改变次序。请让每次重复各有自己的地形。</translation>
    </message>
    <message>
        <source>%1 had no setting to tune, and ran as given.</source>
        <translation>%1 没有可调的设置，按原样运行。</translation>
    </message>
    <message>
        <source>%1 pursued only the first objective, but the hypervolume counts all.</source>
        <translation>%1 只追求了第一个目标，而超体积计入所有目标。</translation>
    </message>
    <message>
        <source>Each arm was first tuned with %1 other runs.</source>
        <translation>每个实验组都先用另外 %1 次运行调过参。</translation>
    </message>
    <message>
        <source>Each arm was first tuned for “%2” with %1 other runs.</source>
        <translation>每个实验组都先用另外 %1 次运行针对“%2”调过参。</translation>
    </message>
    <message>
        <source>Each repeat had a landscape of its own.</source>
        <translation>每次重复都有自己的地形。</translation>
    </message>
    <message>
        <source>Tuning changed nothing for %1.</source>
        <translation>调参没有改变 %1 的任何设置。</translation>
    </message>
    <message>
        <source>For %1, tuning chose %2.</source>
        <translation>对于 %1，调参选择了 %2。</translation>
    </message>
    <message>
        <source>The median went from %1 to %2.</source>
        <translation>中位数从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Life has died out.</source>
        <translation>生命已经灭绝。</translation>
    </message>
    <message>
        <source>Births stopped in %1 of the steps, at the limit of %2 particles.</source>
        <translation>有 %1 步因达到 %2 个粒子的上限而暂停了出生。</translation>
    </message>
    <message>
        <source>Sow New Founders</source>
        <translation>播下新的始祖</translation>
    </message>
    <message>
        <source>%1 must be a list of %2</source>
        <translation>%1 必须是含 %2 项的列表</translation>
    </message>
    <message>
        <source>an organism needs at least %1 particles</source>
        <translation>生物体至少需要 %1 个粒子</translation>
    </message>
    <message>
        <source>it holds no organisms</source>
        <translation>其中没有生物体</translation>
    </message>
    <message>
        <source>Added food</source>
        <translation>添加了食物</translation>
    </message>
    <message>
        <source>Cleared food</source>
        <translation>清除了食物</translation>
    </message>
    <message>
        <source>Painted rich ground</source>
        <translation>绘制了肥沃地面</translation>
    </message>
    <message>
        <source>Painted usual ground</source>
        <translation>绘制了普通地面</translation>
    </message>
    <message>
        <source>Painted barren ground</source>
        <translation>绘制了贫瘠地面</translation>
    </message>
    <message>
        <source>Put the food back as it was</source>
        <translation>将食物恢复原状</translation>
    </message>
    <message>
        <source>Put the ground back as it was</source>
        <translation>将地面恢复原状</translation>
    </message>
    <message>
        <source>Released organisms</source>
        <translation>投放了生物体</translation>
    </message>
    <message>
        <source>Sowed new founders</source>
        <translation>播下了新的始祖</translation>
    </message>
    <message>
        <source>Took the newcomers and their descendants away</source>
        <translation>移走了新来者及其后代</translation>
    </message>
    <message>
        <source>the size and the ground of an ecosystem cannot change during a run</source>
        <translation>生态系统的大小和地面在运行期间不能更改</translation>
    </message>
    <message>
        <source>these organisms would make %1 particles, but max_particles is %2</source>
        <translation>这些生物体会使粒子数达到 %1，但 max_particles 为 %2</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Strangers</source>
        <translation>外来者</translation>
    </message>
    <message>
        <source>settling</source>
        <translation>趋于平息</translation>
    </message>
    <message>
        <source>noisy</source>
        <translation>噪声主导</translation>
    </message>
    <message>
        <source>novelty selection measures distances between genes, and those of a permutation are only names</source>
        <translation>novelty 选择度量基因之间的距离，而排列的基因只是名称</translation>
    </message>
    <message>
        <source>length is %1, but %2 cities are given</source>
        <translation>length 是 %1，但给出了 %2 个城市</translation>
    </message>
    <message>
        <source>%1 is %2 again, but a permutation has each number from 0 to %3 once</source>
        <translation>%1 又是 %2，但排列包含 0 到 %3 的每个数各一次</translation>
    </message>
    <message>
        <source>%1 needs a length of at least %2</source>
        <translation>%1 需要 length 至少为 %2</translation>
    </message>
    <message>
        <source>each row of cities must hold an x and a y</source>
        <translation>cities 的每一行都必须有一个 x 和一个 y</translation>
    </message>
    <message>
        <source>a tour needs at least %1 cities</source>
        <translation>一条路线至少需要 %1 个城市</translation>
    </message>
    <message>
        <source>the list for %1 has a length of %2, but there are %3 genes</source>
        <translation>%1 的列表长度为 %2，但有 %3 个基因</translation>
    </message>
    <message>
        <source>there are not two whole numbers from %1 to %2</source>
        <translation>从 %1 到 %2 不足两个整数</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>it must compare a metric with something, as in &quot;%1 &gt; 1&quot;</source>
        <translation>必须把某个指标与其他值比较，例如 &quot;%1 &gt; 1&quot;</translation>
    </message>
    <message>
        <source>this world has no button that a lesson can press</source>
        <translation>这个世界没有可供课程按下的按钮</translation>
    </message>
    <message>
        <source>a step needs a caption, of %1 characters at most</source>
        <translation>每个环节都需要说明，最多 %1 个字符</translation>
    </message>
    <message>
        <source>a step shows %1 at most</source>
        <translation>每个环节最多显示 %1 个</translation>
    </message>
    <message>
        <source>%1 has no slider, list or tick</source>
        <translation>%1 没有滑块、列表或复选框</translation>
    </message>
    <message>
        <source>there is nobody to nudge</source>
        <translation>没有可轻推的个体</translation>
    </message>
    <message>
        <source>One individual was nudged</source>
        <translation>轻推了一个个体</translation>
    </message>
    <message>
        <source>the run has already made %1 evaluations, so it cannot end on %2</source>
        <translation>该运行已进行了 %1 次评估，所以不能在 %2 次时结束</translation>
    </message>
    <message>
        <source>nobody is scored in this world, so it has no score to reach or to stall at</source>
        <translation>这个世界不给个体评分，所以没有可达到或停滞的得分</translation>
    </message>
    <message>
        <source>%1 cannot change during a run, so such a twin must begin at step 0</source>
        <translation>%1 不能在运行中改变，所以这样的孪生世界必须从第 0 步开始</translation>
    </message>
    <message>
        <source>a twin differs by &quot;nudge&quot; or by KEY=VALUE, and not by &quot;%1&quot;</source>
        <translation>孪生世界的差异应为 &quot;nudge&quot; 或 KEY=VALUE，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 has its own goal, so objectives cannot be set; they go with the problem formula</source>
        <translation>%1 有自己的目标，因此不能设置 objectives；它们用于 formula 问题</translation>
    </message>
    <message>
        <source>Lifebench runs Particle Life, Floys, spring creatures, an ecosystem and test problems, and compares their settings over many runs. A run depends only on its preset, its seed and its logged edits.</source>
        <translation>Lifebench 运行 Particle Life、Floys、弹簧生物、生态系统和测试问题，并通过多次运行比较它们的设置。一次运行只取决于它的预设、种子和已记录的编辑。</translation>
    </message>
    <message>
        <source>it has at least %1 rows, but the limit is %2</source>
        <translation>它至少有 %1 行，但上限为 %2</translation>
    </message>
    <message>
        <source>it has at least %1 rows of %2 values, but the limit is %3 values</source>
        <translation>它至少有 %1 行，每行 %2 个值，但上限为 %3 个值</translation>
    </message>
    <message>
        <source>the experiment would have %1 runs (%2 arms x %3 repeats), but at most %4 are allowed</source>
        <translation>该实验将有 %1 次运行（%2 个实验组 × %3 次重复），但最多只允许 %4 次</translation>
    </message>
</context>
<context>
    <name>lifebench::DockLayout</name>
    <message>
        <source>Open or close this dock</source>
        <translation>打开或关闭此面板</translation>
    </message>
    <message>
        <source>Drag to move this dock, or double-click to float it.</source>
        <translation>拖动可移动此面板，双击可使其浮动。</translation>
    </message>
</context>
<context>
    <name>lifebench::Document</name>
    <message>
        <source>Change the seed</source>
        <translation>更改种子</translation>
    </message>
</context>
<context>
    <name>lifebench::EntryList</name>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：“%2”</translation>
    </message>
</context>
<context>
    <name>lifebench::EntryTable</name>
    <message>
        <source>Before and after</source>
        <translation>之前与之后</translation>
    </message>
    <message>
        <source>The world at the last sample before the change, and ten samples after it or at the next change.</source>
        <translation>更改前最后一次采样时的世界，以及更改后第十次采样或下次更改时的世界。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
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
        <translation>种子</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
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
        <translation>从种子 %1 开始</translation>
    </message>
    <message>
        <source>Restarted. %1</source>
        <translation>已重新开始。%1</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Left for another entry</source>
        <translation>转到了另一条记录</translation>
    </message>
    <message>
        <source>Returned here</source>
        <translation>返回到此处</translation>
    </message>
    <message>
        <source>Changed, and changed back</source>
        <translation>更改后又改了回去</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1已更改</translation>
    </message>
    <message>
        <source>Glided over %L1 steps. %2</source>
        <translation>在 %L1 步内渐变。%2</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>还有更多</translation>
    </message>
</context>
<context>
    <name>lifebench::ExportChart</name>
    <message>
        <source>--size is &quot;%1&quot;, but must be like 160x100, each side from %2 to %3 mm</source>
        <translation>--size 为“%1”，但必须形如 160x100，每边 %2 到 %3 mm</translation>
    </message>
    <message>
        <source>%1: it is a preset, which has no history to chart; make a saved run with lifebench-cli run --save</source>
        <translation>%1：这是预设，没有可绘制的历史；请用 lifebench-cli run --save 保存一次运行</translation>
    </message>
    <message>
        <source>Writes the report of an experiment, with no display</source>
        <translation>无需显示器，写出实验报告</translation>
    </message>
    <message>
        <source>The size in millimetres, such as 160x100</source>
        <translation>以毫米计的尺寸，例如 160x100</translation>
    </message>
    <message>
        <source>Replaces the title</source>
        <translation>替换标题</translation>
    </message>
    <message>
        <source>%1 applies to an experiment, and not to a saved run</source>
        <translation>%1 适用于实验，不适用于已保存的运行</translation>
    </message>
    <message>
        <source>an experiment is judged by one --metric at a time</source>
        <translation>实验一次只能按一个 --metric 评判</translation>
    </message>
    <message>
        <source>%1 does not apply to a report</source>
        <translation>%1 不适用于报告</translation>
    </message>
    <message>
        <source>Of a run: charts only this metric; may be repeated. Of an experiment: the metric that is compared</source>
        <translation>对于运行：只绘制此指标；可重复指定。对于实验：要比较的指标</translation>
    </message>
    <message>
        <source>--chart is &quot;%1&quot;, but an atlas has atlas, progress and poster</source>
        <translation>--chart 为“%1”，但图谱只有 atlas、progress 和 poster</translation>
    </message>
    <message>
        <source>Draws the chart of a saved run, an experiment or an atlas into an .svg, .pdf, .png or .csv file, with no display</source>
        <translation>无需显示器，把已保存运行、实验或图谱的图表绘制为 .svg、.pdf、.png 或 .csv 文件</translation>
    </message>
    <message>
        <source>%1 does not apply to a poster</source>
        <translation>%1 不适用于海报</translation>
    </message>
    <message>
        <source>%1 does not apply to an atlas</source>
        <translation>%1 不适用于图谱</translation>
    </message>
    <message>
        <source>Leaves out the caption under the chart</source>
        <translation>略去图表下方的说明</translation>
    </message>
    <message>
        <source>%1 applies only to a saved run</source>
        <translation>%1 只适用于已保存的运行</translation>
    </message>
    <message>
        <source>Of a run: metrics (the default) or a chart&apos;s key. Of an experiment: curve (the default), steps, diversity, box, fronts, test, tuned, tuning, ranks, targets, pressure, sweep or heatmap. Of an atlas: atlas (the default), progress or poster</source>
        <translation>对于运行：metrics（默认）或某个图表的键。对于实验：curve（默认）、steps、diversity、box、fronts、test、tuned、tuning、ranks、targets、pressure、sweep 或 heatmap。对于图谱：atlas（默认）、progress 或 poster</translation>
    </message>
    <message>
        <source>Of a run: numbers each marked change, and lists them below</source>
        <translation>对于运行：给每个标出的改动编号，并在下方列出</translation>
    </message>
    <message>
        <source>Of a run: shows its last moment and its rule matrix beside the charts</source>
        <translation>对于运行：在图表旁显示它的最后时刻和规则矩阵</translation>
    </message>
</context>
<context>
    <name>lifebench::ExportDialog</name>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The title above the chart. Leave it empty for none.</source>
        <translation>图表上方的标题。留空则不显示。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Include this chart.</source>
        <translation>包含此图表。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 轴</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>宽度（mm）</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高度（mm）</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>字号（pt）</translation>
    </message>
    <message>
        <source>PNG resolution (dpi)</source>
        <translation>PNG 分辨率（dpi）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard.</source>
        <translation>把图片放到剪贴板。</translation>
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
        <translation>保存为 SVG、PDF 或 PNG，或把数值保存为 CSV。</translation>
    </message>
    <message>
        <source>The chart was not copied.</source>
        <translation>未能复制图表。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>From %L1 to %L2.</source>
        <translation>从 %L1 到 %L2。</translation>
    </message>
    <message>
        <source>Choose at least one chart</source>
        <translation>请至少选择一个图表</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>The chart was not saved.</source>
        <translation>未能保存图表。</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>As tall as it needs</source>
        <translation>按需调整高度</translation>
    </message>
    <message>
        <source>Let the height follow what the figure shows.</source>
        <translation>让高度随图的内容而定。</translation>
    </message>
    <message>
        <source>The text is reduced to %L1 pt to fit.</source>
        <translation>文字已缩小到 %L1 pt 以便容纳。</translation>
    </message>
    <message>
        <source>Show the caption</source>
        <translation>显示说明</translation>
    </message>
    <message>
        <source>Leave it out if your document gives the figure a caption of its own.</source>
        <translation>如果文档会另给图加说明，可将它略去。</translation>
    </message>
    <message>
        <source>Label each change</source>
        <translation>标注每个改动</translation>
    </message>
    <message>
        <source>Number the dashed lines, and say below what was changed at each.</source>
        <translation>给虚线编号，并在下方说明每处改了什么。</translation>
    </message>
    <message>
        <source>Put the world as it now stands beside the charts, as on a worksheet.</source>
        <translation>把世界此刻的样子放在图表旁边，就像一张学习单。</translation>
    </message>
    <message>
        <source>A logarithmic axis needs values above zero, and this chart has none</source>
        <translation>对数轴需要大于零的值，而这张图表没有</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
    </message>
</context>
<context>
    <name>lifebench::ExportWorld</name>
    <message>
        <source>--pixels is &quot;%1&quot;, but must be like 1920x1080, each side from %2 to %3</source>
        <translation>--pixels 为“%1”，但必须形如 1920x1080，每边为 %2 到 %3</translation>
    </message>
    <message>
        <source>%1: it is an experiment, which has no one world to draw</source>
        <translation>%1：这是一个实验，没有单一的世界可画</translation>
    </message>
    <message>
        <source>%1: it exists already, and numbered pictures need a new folder</source>
        <translation>%1：已存在，而编号图片需要一个新文件夹</translation>
    </message>
    <message>
        <source>%1: a film&apos;s name must end in .mp4 or .gif, or have no ending for a folder of pictures</source>
        <translation>%1：影片名必须以 .mp4 或 .gif 结尾；若要图片文件夹则不带扩展名</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found</source>
        <translation>MP4 和 GIF 需要 ffmpeg 程序，但未找到</translation>
    </message>
    <message>
        <source>Draws the world of a saved run or a preset, with no display</source>
        <translation>无需显示器，绘制已保存运行或预设的世界</translation>
    </message>
    <message>
        <source>Films a saved run&apos;s logged course into an .mp4, a .gif or a new folder, with no display</source>
        <translation>无需显示器，把已保存运行的记录过程拍成 .mp4、.gif 或新文件夹</translation>
    </message>
    <message>
        <source>The size of a picture or film; 1920x1080 by default</source>
        <translation>图片或影片的尺寸；默认为 1920x1080</translation>
    </message>
    <message>
        <source>Changes a view setting, such as glow=1; may be repeated</source>
        <translation>更改视图设置，如 glow=1；可重复</translation>
    </message>
    <message>
        <source>The step of a picture (by default the last), or the first of a film (by default 0)</source>
        <translation>图片所在的步（默认为最后一步），或影片的第一步（默认为 0）</translation>
    </message>
    <message>
        <source>The length of a film; by default it ends with the run</source>
        <translation>影片的长度；默认到运行结束为止</translation>
    </message>
    <message>
        <source>The frames of a second of film; 30 by default</source>
        <translation>影片每秒的帧数；默认为 30</translation>
    </message>
    <message>
        <source>%1: a picture&apos;s name must end in .png</source>
        <translation>%1：图片名必须以 .png 结尾</translation>
    </message>
    <message>
        <source>the run ends at step %1, so give the length of the film with --steps</source>
        <translation>运行在第 %1 步结束，请用 --steps 给出影片长度</translation>
    </message>
    <message>
        <source>The steps between two frames; by default the model&apos;s usual speed</source>
        <translation>两帧之间的步数；默认为模型的常用速度</translation>
    </message>
</context>
<context>
    <name>lifebench::FigureExport</name>
    <message>
        <source>a chart&apos;s file name must end in .svg, .pdf, .png or .csv</source>
        <translation>图表的文件名必须以 .svg、.pdf、.png 或 .csv 结尾</translation>
    </message>
</context>
<context>
    <name>lifebench::FileCommands</name>
    <message>
        <source>Open a Preset, Run, Model or Rule Table</source>
        <translation>打开预设、运行、模型或规则表</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>未能打开文件。</translation>
    </message>
    <message>
        <source>Load rules</source>
        <translation>加载规则</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>Lifebench run</source>
        <translation>Lifebench 运行</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>未能保存运行。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export Preset</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>The preset was not exported.</source>
        <translation>未能导出预设。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not saved. Save the run first?</source>
        <translation>“%1”有未保存的更改。要先保存运行吗？</translation>
    </message>
    <message>
        <source>Load colours</source>
        <translation>加载颜色</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 meanwhile.</source>
        <translation>另一个窗口或程序在此期间更改了 %1。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) ended without being saved, and would be lost.</source>
        <translation>
            <numerusform>有 %Ln 次运行未保存就已结束，将会丢失。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>找回(&amp;B)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>lifebench::FileDialogs</name>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
</context>
<context>
    <name>lifebench::FilmDialog</name>
    <message>
        <source>Record Film</source>
        <translation>录制影片</translation>
    </message>
    <message>
        <source>Length (steps)</source>
        <translation>长度（步）</translation>
    </message>
    <message>
        <source>How much of the trial is replayed. All of it is %L1 steps.</source>
        <translation>回放试跑的多长一段。全程为 %L1 步。</translation>
    </message>
    <message>
        <source>Steps per frame</source>
        <translation>每帧步数</translation>
    </message>
    <message>
        <source>More makes a faster film. The speed of this machine makes no difference.</source>
        <translation>步数越多，影片越快。与本机的速度无关。</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>How fast the film plays. A GIF plays at %1 at most.</source>
        <translation>影片的播放速度。GIF 最高为 %1。</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>录制(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose where the film goes, and make it.</source>
        <translation>选择影片的保存位置，然后生成影片。</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>带编号的 PNG 图片</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>MP4 is the smallest. PNG pictures lose nothing, and go into a new folder.</source>
        <translation>MP4 最小。PNG 图片无损，会存入一个新文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s), playing for %L1 s.</source>
        <translation>
            <numerusform>%Ln 帧，播放 %L1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>The film is made from a copy, so the run stays where it is.</source>
        <translation>影片由副本生成，因此运行停留在原处。</translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg, which was not found.</source>
        <translation>MP4 和 GIF 需要 ffmpeg 程序，但未找到它。</translation>
    </message>
    <message>
        <source>Choose Where the Folder of Pictures Goes</source>
        <translation>选择图片文件夹的位置</translation>
    </message>
    <message>
        <source>The film was not recorded.</source>
        <translation>未能录制影片。</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>Where the film begins. What lies before the present step is replayed as it was done.</source>
        <translation>影片的起点。当前步之前的部分按原样重放。</translation>
    </message>
    <message>
        <source>How far the film goes. It may go on beyond the present step.</source>
        <translation>影片的长度。可以超过当前步。</translation>
    </message>
    <message>
        <source>The film replays what the arena shows.</source>
        <translation>影片重放赛场所显示的内容。</translation>
    </message>
    <message>
        <source>It replays your edits and strokes up to step %L1.</source>
        <translation>它会重放你到第 %L1 步为止的编辑和手动操作。</translation>
    </message>
    <message>
        <source>Going to step %L1…</source>
        <translation>正在前往第 %L1 步…</translation>
    </message>
</context>
<context>
    <name>lifebench::FilmWriter</name>
    <message>
        <source>ffmpeg could not be started: %1</source>
        <translation>无法启动 ffmpeg：%1</translation>
    </message>
    <message>
        <source>ffmpeg failed, saying: %1</source>
        <translation>ffmpeg 失败，其信息为：%1</translation>
    </message>
    <message>
        <source>ffmpeg stopped early, with exit status %1.</source>
        <translation>ffmpeg 提前结束，退出状态为 %1。</translation>
    </message>
    <message>
        <source>ffmpeg crashed or was stopped. The disk may be full, or memory short.</source>
        <translation>ffmpeg 崩溃或被终止。可能是磁盘已满或内存不足。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>ffmpeg wrote nothing.</source>
        <translation>ffmpeg 没有写出任何内容。</translation>
    </message>
    <message>
        <source>The picture could not be turned into a PNG.</source>
        <translation>无法把图片转换为 PNG。</translation>
    </message>
</context>
<context>
    <name>lifebench::FrontFigure</name>
    <message>
        <source>Earlier fronts</source>
        <translation>较早的前沿</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 代</translation>
    </message>
    <message>
        <source>The living front</source>
        <translation>当前前沿</translation>
    </message>
    <message>
        <source>The front in generation %L1</source>
        <translation>第 %L1 代的前沿</translation>
    </message>
</context>
<context>
    <name>lifebench::FrontPanel</name>
    <message>
        <source>Point along the front, and click to keep one.</source>
        <translation>沿前沿移动指针，单击可留住一个。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>将此图表保存为 SVG、PDF、PNG 或 CSV，或复制它。</translation>
    </message>
    <message>
        <source>The up and down arrows go along the front.</source>
        <translation>上下方向键可沿前沿移动。</translation>
    </message>
</context>
<context>
    <name>lifebench::HelpWindow</name>
    <message>
        <source>Lifebench Manual</source>
        <translation>Lifebench 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The pages of the manual, which is in English. Alt+Left goes back.</source>
        <translation>手册的各页（手册为英文）。按 Alt+左方向键可返回。</translation>
    </message>
</context>
<context>
    <name>lifebench::HistoryView</name>
    <message>
        <source>The history could not be read.</source>
        <translation>无法读取历史记录。</translation>
    </message>
</context>
<context>
    <name>lifebench::LabelDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>N&amp;otes:</source>
        <translation>笔记(&amp;O)：</translation>
    </message>
</context>
<context>
    <name>lifebench::Launcher</name>
    <message>
        <source>there is no display to open the window on; lifebench-cli runs without one</source>
        <translation>没有可用于打开窗口的显示器；lifebench-cli 无需显示器即可运行</translation>
    </message>
    <message>
        <source>A built-in&apos;s name, or any file that Lifebench opens</source>
        <translation>内置预设的名称，或 Lifebench 能打开的任何文件</translation>
    </message>
    <message>
        <source>A laboratory for artificial life.</source>
        <translation>人工生命实验室。</translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation>%1 需与 %2 一起使用</translation>
    </message>
    <message>
        <source>the display cannot be reached. Under Wayland, the window needs the package qt6-wayland; lifebench-cli runs without a display</source>
        <translation>无法连接到显示器。在 Wayland 下，窗口需要软件包 qt6-wayland；lifebench-cli 无需显示器即可运行</translation>
    </message>
</context>
<context>
    <name>lifebench::LessonEditor</name>
    <message>
        <source>Write a Lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the lesson is called.</source>
        <translation>课程的名称。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Take all the steps, with this seed and two others.</source>
        <translation>用这个种子和另外两个种子执行所有环节。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Write the lesson to a file, to hand out.</source>
        <translation>把课程写入文件，以便分发。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open the lesson in the window, at its first step.</source>
        <translation>在窗口中从第一个环节打开课程。</translation>
    </message>
    <message>
        <source>Every expectation held, with this seed and with two others.</source>
        <translation>用这个种子和另外两个种子，所有预期都成立。</translation>
    </message>
    <message>
        <source>No step has an expectation, so nothing was checked.</source>
        <translation>没有任何环节写有预期，所以什么也没有检查。</translation>
    </message>
    <message>
        <source>Steps of the lesson</source>
        <translation>课程的环节</translation>
    </message>
    <message>
        <source>The steps of the lesson, in their order.</source>
        <translation>课程的各个环节，按顺序排列。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a step after this one.</source>
        <translation>在此环节之后添加一个环节。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove this step.</source>
        <translation>删除此环节。</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move this step up.</source>
        <translation>把此环节上移。</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move this step down.</source>
        <translation>把此环节下移。</translation>
    </message>
    <message>
        <source>Step %1 did not hold with the seed %2: %3</source>
        <translation>环节 %1 在种子 %2 下不成立：%3</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Lifebench lesson</source>
        <translation>Lifebench 课程</translation>
    </message>
    <message>
        <source>The lesson was not saved.</source>
        <translation>课程未保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Drop the changes to this lesson?</source>
        <translation>放弃对本课的更改吗？</translation>
    </message>
</context>
<context>
    <name>lifebench::LessonGuide</name>
    <message>
        <source>Start the lesson over</source>
        <translation>从头开始课程</translation>
    </message>
    <message>
        <source>Step %L1 of the lesson</source>
        <translation>课程的环节 %L1</translation>
    </message>
</context>
<context>
    <name>lifebench::LessonMenu</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Your Own Lessons</source>
        <translation>你自己的课程</translation>
    </message>
    <message>
        <source>Your own lessons could not be listed.</source>
        <translation>无法列出你自己的课程。</translation>
    </message>
</context>
<context>
    <name>lifebench::LookMenu</name>
    <message>
        <source>Look: %1</source>
        <translation>外观：%1</translation>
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
        <translation>未命名</translation>
    </message>
    <message>
        <source>The run that ended is not saved. Redo brings it back.</source>
        <translation>已结束的运行尚未保存。重做即可找回。</translation>
    </message>
    <message>
        <source>The run that ended is not saved. Undo brings it back.</source>
        <translation>已结束的运行尚未保存。撤销即可找回。</translation>
    </message>
</context>
<context>
    <name>lifebench::MatrixTable</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>%1 ignores %2: %3</source>
        <translation>%1无视%2：%3</translation>
    </message>
    <message>
        <source>%1 gathers with %2: %3</source>
        <translation>%1与%2聚集：%3</translation>
    </message>
    <message>
        <source>%1 avoids %2: %3</source>
        <translation>%1避开%2：%3</translation>
    </message>
    <message>
        <source>%1 chases %2: %3</source>
        <translation>%1追逐%2：%3</translation>
    </message>
    <message>
        <source>%1 flees %2: %3</source>
        <translation>%1逃离%2：%3</translation>
    </message>
    <message>
        <source>%1, gliding to %2</source>
        <translation>%1，正渐变到 %2</translation>
    </message>
    <message>
        <source>How %1 is moved (row %2 in files)</source>
        <translation>%1 如何被移动（文件中的第 %2 行）</translation>
    </message>
    <message>
        <source>How %1 moves others (column %2 in files)</source>
        <translation>%1 如何移动其他物种（文件中的第 %2 列）</translation>
    </message>
</context>
<context>
    <name>lifebench::MatrixView</name>
    <message>
        <source>Rule matrix</source>
        <translation>规则矩阵</translation>
    </message>
    <message>
        <source>Each row is moved by each column. Type, drag or scroll to change the selected cells.</source>
        <translation>每一行受每一列推动。键入、拖动或滚动可更改所选单元格。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>该值</translation>
    </message>
</context>
<context>
    <name>lifebench::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Run</source>
        <translation>保存运行(&amp;S)</translation>
    </message>
    <message>
        <source>Save Run &amp;As…</source>
        <translation>运行另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;Preset…</source>
        <translation>导出预设(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;Chart…</source>
        <translation>导出图表(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>实验室(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Lifebench</source>
        <translation>关于 Lifebench(&amp;A)</translation>
    </message>
    <message>
        <source>About Lifebench</source>
        <translation>关于 Lifebench</translation>
    </message>
    <message>
        <source>Lifebench %1, a laboratory for artificial life.

Built with Qt %2, Highway and oneTBB.</source>
        <translation>Lifebench %1，人工生命实验室。

使用 Qt %2、Highway 和 oneTBB 构建。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;Desktop</source>
        <translation>跟随桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Fit World</source>
        <translation>显示整个世界(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Docks</source>
        <translation>面板(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已放到剪贴板。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save P&amp;icture…</source>
        <translation>保存图片(&amp;I)…</translation>
    </message>
    <message>
        <source>Record &amp;Film…</source>
        <translation>录制影片(&amp;F)…</translation>
    </message>
    <message>
        <source>Comparison: %1</source>
        <translation>比较：%1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Ready L&amp;ooks</source>
        <translation>现成外观(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Discover…</source>
        <translation>发现(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Twin…</source>
        <translation>孪生世界(&amp;T)…</translation>
    </message>
    <message>
        <source>Write a &amp;Lesson…</source>
        <translation>编写课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Show &amp;All Docks</source>
        <translation>显示所有面板(&amp;A)</translation>
    </message>
</context>
<context>
    <name>lifebench::NotebookKeeper</name>
    <message>
        <source>Edit a note</source>
        <translation>编辑笔记</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
    </message>
</context>
<context>
    <name>lifebench::NotebookPanel</name>
    <message>
        <source>Mark the Present</source>
        <translation>标记当前</translation>
    </message>
    <message>
        <source>Make an entry of this moment, to write a note or to come back.</source>
        <translation>为此刻建立一条记录，以便写笔记或日后返回。</translation>
    </message>
    <message>
        <source>Return to Entry</source>
        <translation>返回此记录</translation>
    </message>
    <message>
        <source>Rebuild the world exactly as it was when this change had just been made. The present stays in the notebook, and Undo brings it back.</source>
        <translation>精确重建刚做出此更改时的世界。当前状态会留在记录本中，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop rebuilding, and stay in the present.</source>
        <translation>停止重建，留在当前状态。</translation>
    </message>
    <message>
        <source>Notebook entries</source>
        <translation>记录本条目</translation>
    </message>
    <message>
        <source>Every change to this world, oldest first.</source>
        <translation>对此世界的每次更改，最早的在前。</translation>
    </message>
    <message>
        <source>Note on this entry</source>
        <translation>此记录的笔记</translation>
    </message>
    <message>
        <source>Your note on the chosen entry. It is saved with the run.</source>
        <translation>你对所选记录的笔记，随运行一起保存。</translation>
    </message>
    <message>
        <source>That moment could not be rebuilt.</source>
        <translation>无法重建那一刻。</translation>
    </message>
    <message>
        <source>Return to an entry</source>
        <translation>返回某条记录</translation>
    </message>
</context>
<context>
    <name>lifebench::NotesPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The name of this preset.</source>
        <translation>此预设的名称。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Your notes. They are saved with the preset and the run.</source>
        <translation>你的笔记。它们随预设和运行一起保存。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Edit notes</source>
        <translation>编辑笔记</translation>
    </message>
    <message>
        <source>The note before your changes:</source>
        <translation>修改之前的笔记：</translation>
    </message>
</context>
<context>
    <name>lifebench::OpenRun</name>
    <message>
        <source>Open a preset</source>
        <translation>打开预设</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
</context>
<context>
    <name>lifebench::OutlookFigure</name>
    <message>
        <source>Survives</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>Rank, best first</source>
        <translation>排名（最佳在前）</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子代数</translation>
    </message>
    <message>
        <source>A child of two parents counts half for each.</source>
        <translation>有两个亲本的子代，为每个亲本各计一半。</translation>
    </message>
    <message>
        <source>A bar is the mean of %L1 ranks.</source>
        <translation>每根柱是 %L1 个名次的均值。</translation>
    </message>
    <message>
        <source>Is replaced</source>
        <translation>被替换</translation>
    </message>
    <message>
        <source>No child has parents of its own. Each of the living counts by its weight in the mean.</source>
        <translation>子代没有各自的亲本。每个现存个体按其在均值中的权重计算。</translation>
    </message>
</context>
<context>
    <name>lifebench::PageWords</name>
    <message>
        <source>the size is too small for all that the figure shows; make it larger, or show less</source>
        <translation>尺寸太小，容纳不下图中的全部内容；请加大尺寸，或减少显示的内容</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation>内存不足，无法生成这么大的图片</translation>
    </message>
</context>
<context>
    <name>lifebench::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>%1 A change restarts the run.</source>
        <translation>%1更改后会重新开始运行。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>A change restarts the run.</source>
        <translation>更改后会重新开始运行。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, in %1</source>
        <translation>，单位为 %1</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Ready choices</source>
        <translation>现成选项</translation>
    </message>
    <message>
        <source>Ready Looks</source>
        <translation>现成外观</translation>
    </message>
    <message>
        <source>Set the trails, the glow and the background at once.</source>
        <translation>一次设置拖尾、辉光和背景。</translation>
    </message>
    <message>
        <source>Another Colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Decides the start and the noise: the same seed gives the same run. A change restarts the run.</source>
        <translation>决定初始状态和噪声：相同的种子得到相同的运行。更改后会重新开始运行。</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Restart with a random seed and the same rules</source>
        <translation>用随机种子和相同的规则重新开始</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
</context>
<context>
    <name>lifebench::PictureDialog</name>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the picture as a PNG file.</source>
        <translation>将图片保存为 PNG 文件。</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>Put the picture on the clipboard.</source>
        <translation>把图片放到剪贴板。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>未能保存图片。</translation>
    </message>
    <message>
        <source>The picture was not copied.</source>
        <translation>未能复制图片。</translation>
    </message>
</context>
<context>
    <name>lifebench::Pictures</name>
    <message>
        <source>There is not enough memory for %1 x %2 pixels.</source>
        <translation>内存不足，无法生成 %1 x %2 像素的图片。</translation>
    </message>
</context>
<context>
    <name>lifebench::Presentation</name>
    <message>
        <source>Rule Matrix</source>
        <translation>规则矩阵</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Next Look</source>
        <translation>下一个外观</translation>
    </message>
    <message>
        <source>Hide or Show All</source>
        <translation>全部隐藏或显示</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open a lesson of any model.</source>
        <translation>打开任一模型的课程。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How many steps to take each second. It never changes a result.</source>
        <translation>每秒运行多少步。它不会改变结果。</translation>
    </message>
    <message>
        <source>Twin…</source>
        <translation>孪生世界…</translation>
    </message>
    <message>
        <source>Run a copy beside the world, with one thing changed.</source>
        <translation>在世界旁边运行一个只改动一处的副本。</translation>
    </message>
    <message>
        <source>Choose the chart.</source>
        <translation>选择图表。</translation>
    </message>
    <message>
        <source>Turn to another preset, hide the panels, or change the text&apos;s size.</source>
        <translation>切换预设、隐藏面板或改变文字大小。</translation>
    </message>
    <message>
        <source>Previous Preset</source>
        <translation>上一个预设</translation>
    </message>
    <message>
        <source>Next Preset</source>
        <translation>下一个预设</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分歧度</translation>
    </message>
</context>
<context>
    <name>lifebench::PresetList</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Click a preset to open it.</source>
        <translation>点击预设即可打开。</translation>
    </message>
    <message>
        <source>%1 (unreadable)</source>
        <translation>%1（无法读取）</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>我的预设</translation>
    </message>
    <message>
        <source>The preset was not opened.</source>
        <translation>未能打开预设。</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>没有匹配的预设。</translation>
    </message>
</context>
<context>
    <name>lifebench::PresetPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the presets</source>
        <translation>搜索预设</translation>
    </message>
    <message>
        <source>Show only the presets whose name or notes hold these words.</source>
        <translation>只显示名称或笔记中含有这些词的预设。</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Show all presets again.</source>
        <translation>重新显示所有预设。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Keep the present settings as a preset of your own.</source>
        <translation>将当前设置保存为你自己的预设。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Give the selected preset another name.</source>
        <translation>为所选预设改名。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete the selected preset.</source>
        <translation>删除所选预设。</translation>
    </message>
    <message>
        <source>&amp;Name of the preset:</source>
        <translation>预设名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>The preset was not added.</source>
        <translation>未能添加预设。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>The preset was not renamed.</source>
        <translation>未能重命名预设。</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from your presets? This cannot be undone.</source>
        <translation>要从你的预设中删除“%1”吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>The preset was not removed.</source>
        <translation>未能删除预设。</translation>
    </message>
    <message>
        <source>Your presets could not be listed.</source>
        <translation>无法列出你的预设。</translation>
    </message>
</context>
<context>
    <name>lifebench::Recovery</name>
    <message>
        <source>Reading unsaved work…</source>
        <translation>正在读取未保存的工作…</translation>
    </message>
    <message>
        <source>Unsaved work could not be read. It was kept as %1.</source>
        <translation>无法读取未保存的工作。它已保留为 %1。</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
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
        <translation>%1 中的一轮筛选
%3 张规则表中的 %2 张</translation>
    </message>
    <message>
        <source>Lifebench ended before this was saved. Restore it?

%1, %2</source>
        <translation>Lifebench 在保存此内容之前已退出。要恢复吗？

%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more will follow. Where two runs are of one model, Undo leads back from the later to the earlier.</source>
        <translation>
            <numerusform>后面还有 %Ln 项。若两次运行属于同一模型，撤销可从较晚的一次回到较早的一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore &amp;All</source>
        <translation>全部恢复(&amp;A)</translation>
    </message>
    <message>
        <source>%L1 evaluations</source>
        <translation>%L1 次评估</translation>
    </message>
</context>
<context>
    <name>lifebench::RunToolbar</name>
    <message>
        <source>Run controls</source>
        <translation>运行控制</translation>
    </message>
    <message>
        <source>Show this model. Each keeps its run while another is shown.</source>
        <translation>显示此模型。显示其他模型时，各模型的运行都会保留。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run or pause the world</source>
        <translation>运行或暂停世界</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Pause, and take one step</source>
        <translation>暂停并前进一步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start again from the seed, with the settings as they stand</source>
        <translation>按当前设置，从种子重新开始</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How many steps to take each second. It never changes a result.</source>
        <translation>每秒运行多少步。它不会改变结果。</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Restart with a random seed and the same rules</source>
        <translation>用随机种子和相同的规则重新开始</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>模拟(&amp;S)</translation>
    </message>
    <message>
        <source>Run Generations…</source>
        <translation>运行若干代…</translation>
    </message>
    <message>
        <source>Run Generations</source>
        <translation>运行若干代</translation>
    </message>
    <message>
        <source>Generations to breed at full speed, before pausing:</source>
        <translation>暂停之前全速繁殖的代数：</translation>
    </message>
</context>
<context>
    <name>lifebench::SelectionPanel</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>将此图表保存为 SVG、PDF、PNG 或 CSV，或复制它。</translation>
    </message>
    <message>
        <source>Fitness, children and survival by rank</source>
        <translation>按排名显示的适应度、子代数和存活情况</translation>
    </message>
    <message>
        <source>This world does not evolve.</source>
        <translation>这个世界不会进化。</translation>
    </message>
    <message>
        <source>The next generation could not be previewed.</source>
        <translation>无法预览下一代。</translation>
    </message>
</context>
<context>
    <name>lifebench::SettingText</name>
    <message>
        <source>%1, entry %2</source>
        <translation>%1，第 %2 项</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%L1 × %L2 table</source>
        <translation>%L1 × %L2 的表</translation>
    </message>
    <message>
        <source>%L1 values</source>
        <translation>%L1 个值</translation>
    </message>
</context>
<context>
    <name>lifebench::SettingsPanel</name>
    <message>
        <source>Settings shown</source>
        <translation>显示的设置</translation>
    </message>
    <message>
        <source>Main settings</source>
        <translation>主要设置</translation>
    </message>
    <message>
        <source>The few settings that matter most.</source>
        <translation>最重要的几项设置。</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>The seed, and every setting that acts on this world.</source>
        <translation>种子，以及对这个世界起作用的所有设置。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>How the world is drawn. It never changes a result.</source>
        <translation>世界的绘制方式。它不会改变结果。</translation>
    </message>
</context>
<context>
    <name>lifebench::ShotDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop, and leave every file as it was.</source>
        <translation>停止，所有文件保持原样。</translation>
    </message>
    <message>
        <source>What the camera shows</source>
        <translation>相机所见</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>整条赛道</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>整个世界</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Whether the window&apos;s zoom and position count.</source>
        <translation>是否采用窗口中的缩放和位置。</translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Some usual sizes, in pixels. Any other can be typed below.</source>
        <translation>一些常用尺寸，单位为像素。也可以在下面输入其他尺寸。</translation>
    </message>
    <message>
        <source>From %L1 to %L2 pixels.</source>
        <translation>从 %L1 到 %L2 像素。</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>宽度（px）</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>高度（px）</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>Leave the background out, to lay the picture over a slide.</source>
        <translation>去掉背景，以便把图片放在幻灯片上。</translation>
    </message>
</context>
<context>
    <name>lifebench::SplitView</name>
    <message>
        <source>Go on with the original, and end its twin.</source>
        <translation>继续使用原世界，并结束它的孪生世界。</translation>
    </message>
    <message>
        <source>Go on with the twin. Undo brings the original back.</source>
        <translation>继续使用孪生世界。撤销可找回原世界。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run or pause both worlds.</source>
        <translation>运行或暂停两个世界。</translation>
    </message>
    <message>
        <source>Keep This One</source>
        <translation>保留这个</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>lifebench::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>scoring again, %L1%; Undo stops it</source>
        <translation>正在重新评估，%L1%；撤销可停止</translation>
    </message>
</context>
<context>
    <name>lifebench::StepForm</name>
    <message>
        <source>Restart the run first</source>
        <translation>先重新开始运行</translation>
    </message>
    <message>
        <source>Take My Changes</source>
        <translation>采用我的更改</translation>
    </message>
    <message>
        <source>Write down how the world&apos;s settings now differ from those before this step.</source>
        <translation>记下世界当前的设置与本环节之前有何不同。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose in what the twin differs.</source>
        <translation>选择孪生世界的不同之处。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Put the name of a metric into the formula.</source>
        <translation>把指标的名称插入公式。</translation>
    </message>
    <message>
        <source>Begin again at step 0, with the settings that this step leads to.</source>
        <translation>以本环节之后的设置，从第 0 步重新开始。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>What to try, and what will be seen.</source>
        <translation>要尝试什么，会看到什么。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>The settings that Do It changes: one KEY=VALUE on each line.</source>
        <translation>“照做”要更改的设置：每行一个 KEY=VALUE。</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>One of the model&apos;s buttons, which Do It presses.</source>
        <translation>“照做”要按下的模型按钮。</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>孪生世界</translation>
    </message>
    <message>
        <source>In what a new twin differs: nudge or KEY=VALUE. With none, the last twin ends.</source>
        <translation>新孪生世界的不同之处：nudge 或 KEY=VALUE。写 none 则结束上一个孪生世界。</translation>
    </message>
    <message>
        <source>Steps to run</source>
        <translation>运行步数</translation>
    </message>
    <message>
        <source>How far Do It runs the world before it pauses.</source>
        <translation>“照做”在暂停之前让世界运行多少步。</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>A setting to show beside the caption.</source>
        <translation>显示在说明旁边的设置。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The chart to show during this step.</source>
        <translation>本环节要显示的图表。</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>A condition on the metrics that holds after this step. Put avg_ before a metric for its recent mean, twin_ for the twin&apos;s, and was_ for its value before this step.</source>
        <translation>本环节之后指标应满足的条件。在指标前加 avg_ 表示近期均值，加 twin_ 表示孪生世界的值，加 was_ 表示本环节之前的值。</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分歧度</translation>
    </message>
</context>
<context>
    <name>lifebench::TaskBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>即将完成…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
</context>
<context>
    <name>lifebench::Thumbnails</name>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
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
        <translation>工具的作用范围，单位为 px。也可用 Shift 加滚轮调整。</translation>
    </message>
    <message>
        <source>Radius (px)</source>
        <translation>半径（px）</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinCharts</name>
    <message>
        <source>Original world</source>
        <translation>原世界</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>孪生世界</translation>
    </message>
    <message>
        <source>%1 (twin)</source>
        <translation>%1（孪生）</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分歧度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinDialog</name>
    <message>
        <source>The twin was not made.</source>
        <translation>未能建立孪生世界。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>In the twin</source>
        <translation>孪生世界中</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>孪生世界</translation>
    </message>
    <message>
        <source>A nudge to one individual</source>
        <translation>轻推一个个体</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>What is changed</source>
        <translation>改动什么</translation>
    </message>
    <message>
        <source>The one thing in which the copy differs from the world.</source>
        <translation>副本与世界唯一的不同之处。</translation>
    </message>
    <message>
        <source>The cell of the table that differs.</source>
        <translation>表中不同的那个单元格。</translation>
    </message>
    <message>
        <source>The value that the twin has.</source>
        <translation>孪生世界所取的值。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>A copy of the world runs beside it, with the least change to one individual. If their divergence rises in a straight line, the world is chaotic.</source>
        <translation>世界的副本在旁边运行，只对一个个体作最小的改动。如果两者的分歧度呈直线上升，这个世界就是混沌的。</translation>
    </message>
    <message>
        <source>The original has %1.</source>
        <translation>原世界的值是 %1。</translation>
    </message>
    <message>
        <source>This cannot change during a run, so both begin at step 0. Undo brings the present run back.</source>
        <translation>这一项不能在运行中改变，所以两者都从第 0 步开始。撤销可找回当前的运行。</translation>
    </message>
    <message>
        <source>The original has this value too</source>
        <translation>原世界也是这个值</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinKeeper</name>
    <message>
        <source>Restart with a twin</source>
        <translation>带孪生世界重新开始</translation>
    </message>
    <message>
        <source>Keep the twin</source>
        <translation>保留孪生世界</translation>
    </message>
</context>
<context>
    <name>lifebench::TwinText</name>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Original world</source>
        <translation>原世界</translation>
    </message>
    <message>
        <source>Twin: one individual nudged</source>
        <translation>孪生世界：轻推了一个个体</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>原世界：%1</translation>
    </message>
    <message>
        <source>Twin: %1</source>
        <translation>孪生世界：%1</translation>
    </message>
</context>
<context>
    <name>lifebench::Worker</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>The twin could not follow, and has ended: %1</source>
        <translation>孪生世界无法跟随，已经结束：%1</translation>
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
        <translation>显示世界及其矩阵</translation>
    </message>
    <message>
        <source>Show the world</source>
        <translation>显示世界</translation>
    </message>
</context>
<context>
    <name>lifebench::Workspace</name>
    <message>
        <source>The run has stopped.</source>
        <translation>运行已停止。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>记录本</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Open or close the gallery of lessons and worlds</source>
        <translation>打开或关闭课程与世界的图库</translation>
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
        <translation>滚轮或 + 和 - 缩放，拖动或方向键平移或旋转，按 F 显示全部，点击可选中个体。</translation>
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
        <translation>颜色：%1。</translation>
    </message>
    <message>
        <source>Dashed vertical lines mark changes.</source>
        <translation>竖虚线表示更改。</translation>
    </message>
    <message>
        <source>Hidden: %1.</source>
        <translation>已隐藏：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lifebench::charts::RankWords</name>
    <message>
        <source>Critical difference: %1</source>
        <translation>临界差：%1</translation>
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
        <translation>已更改：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Arena</name>
    <message>
        <source>Arena</source>
        <translation>赛场</translation>
    </message>
    <message>
        <source>Red muscles are contracted. Dark joints grip, and pale ones slide. The wheel or + and - zoom.</source>
        <translation>红色的肌肉正在收缩。深色关节抓地，浅色关节打滑。滚轮或 + 和 - 可缩放。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::ArenaText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: highest leap %2</source>
        <translation>%1：最高跳跃 %2</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Blueprint</name>
    <message>
        <source>Blueprint</source>
        <translation>蓝图</translation>
    </message>
    <message>
        <source>The body at birth, in a square of 1 m; its parent is dotted. Drag a joint to move it, or with Shift to link it to another. Double-click to add a joint. Delete removes the selection.</source>
        <translation>出生时的身体，位于边长 1 m 的正方形中；亲本以点线表示。拖动关节可移动它，按住 Shift 拖动可连到另一个关节。双击添加关节。按 Delete 删除所选内容。</translation>
    </message>
    <message>
        <source>Move a joint</source>
        <translation>移动关节</translation>
    </message>
    <message>
        <source>Double-click to add a joint</source>
        <translation>双击添加关节</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::BodyEditor</name>
    <message>
        <source>Watch It Go</source>
        <translation>看它跑</translation>
    </message>
    <message>
        <source>Leave the editor, and replay this body in the arena.</source>
        <translation>离开编辑器，在赛场中回放这个身体。</translation>
    </message>
    <message>
        <source>Double-click to add a joint, and drag to move it. Drag with Shift from one joint to another to add a muscle. Delete removes the selected part. Drag a red bar to change when its muscle pulls.</source>
        <translation>双击添加关节，拖动可移动它。按住 Shift 从一个关节拖到另一个关节可添加肌肉。按 Delete 删除选中的部件。拖动红条可改变肌肉收缩的时机。</translation>
    </message>
    <message>
        <source>Blank Canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>Start a body from nothing. Undo brings this one back.</source>
        <translation>从零开始画一个身体。撤销可找回现在这个。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::BodyPainter</name>
    <message>
        <source>broken</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>fitness %1, %2</source>
        <translation>适应度 %1，%2</translation>
    </message>
    <message>
        <source>unfit</source>
        <translation>不合格</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::CreaturesView</name>
    <message>
        <source>Ten Generations</source>
        <translation>前进十代</translation>
    </message>
    <message>
        <source>Pause, and breed ten generations</source>
        <translation>暂停并繁殖十代</translation>
    </message>
    <message>
        <source>Open Genomes</source>
        <translation>打开基因组</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>未能打开文件。</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>%L1 evaluations   |   best %2</source>
        <translation>%L1 次评估   |   最佳 %2</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Open a genome</source>
        <translation>打开基因组</translation>
    </message>
    <message>
        <source>The inspector shows the first of %L1 bodies.</source>
        <translation>检查器显示的是 %L1 个身体中的第一个。</translation>
    </message>
    <message>
        <source>Start a Run from Them</source>
        <translation>用它们开始运行</translation>
    </message>
    <message>
        <source>The run was not started.</source>
        <translation>未能开始运行。</translation>
    </message>
    <message>
        <source>This body was saved under other conditions than those of this run.</source>
        <translation>保存此身体时的条件与本次运行不同。</translation>
    </message>
    <message>
        <source>Use Its Conditions</source>
        <translation>使用它的条件</translation>
    </message>
    <message>
        <source>Change the conditions</source>
        <translation>更改条件</translation>
    </message>
    <message>
        <source>Start from genomes</source>
        <translation>从基因组开始</translation>
    </message>
    <message>
        <source>Draw Terrain</source>
        <translation>绘制地形</translation>
    </message>
    <message>
        <source>Race…</source>
        <translation>比赛…</translation>
    </message>
    <message>
        <source>The population, best first, with their fitness. ★ is newborn; the others survived.</source>
        <translation>种群（最优在前）及其适应度。★ 为新生个体，其余为存活者。</translation>
    </message>
    <message>
        <source>Draw the ground with the mouse, which turns strict physics on</source>
        <translation>用鼠标绘制地面（会启用严格物理）</translation>
    </message>
    <message>
        <source>Race saved bodies, and see how far each gets on every ground</source>
        <translation>让保存的身体比赛，看看各自在每种地面上能走多远</translation>
    </message>
    <message>
        <source>Drag to draw the ground, with Shift to pull it, or with the right button to move along.</source>
        <translation>拖动以绘制地面，按住 Shift 拉动地面，用右键平移。</translation>
    </message>
    <message>
        <source>Remove the Drawing</source>
        <translation>移除绘制</translation>
    </message>
    <message>
        <source>Remove the drawn terrain</source>
        <translation>移除绘制的地形</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 代</translation>
    </message>
    <message>
        <source>Edit this body, or draw a new one, in place of the arena</source>
        <translation>在赛场的位置编辑这个身体，或画一个新的</translation>
    </message>
    <message>
        <source>Body Plans</source>
        <translation>体型</translation>
    </message>
    <message>
        <source>Save Front…</source>
        <translation>保存前沿…</translation>
    </message>
    <message>
        <source>Save all bodies of the front as one genome file.</source>
        <translation>把前沿的所有身体保存为一个基因组文件。</translation>
    </message>
    <message>
        <source>Save Front</source>
        <translation>保存前沿</translation>
    </message>
    <message>
        <source>Lifebench genomes</source>
        <translation>Lifebench 基因组</translation>
    </message>
    <message>
        <source>The front was not saved.</source>
        <translation>前沿未保存。</translation>
    </message>
    <message>
        <source>The living, by the first objective</source>
        <translation>现存个体，按第一个目标排序</translation>
    </message>
    <message>
        <source>Edit Body</source>
        <translation>编辑身体</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::FootfallDiagram</name>
    <message>
        <source>Footfalls</source>
        <translation>着地图</translation>
    </message>
    <message>
        <source>Each bar is the time that a joint is on the ground. It follows the replay.</source>
        <translation>每个条形表示一个关节着地的时间。它随回放移动。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>on the ground</source>
        <translation>着地</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::GeneTable</name>
    <message>
        <source>It was %1.</source>
        <translation>原为 %1。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>肌肉</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Inspection</name>
    <message>
        <source>Your body</source>
        <translation>你的设计</translation>
    </message>
    <message>
        <source>Creature %1</source>
        <translation>生物 %1</translation>
    </message>
    <message>
        <source>Add a joint</source>
        <translation>添加关节</translation>
    </message>
    <message>
        <source>Add a muscle</source>
        <translation>添加肌肉</translation>
    </message>
    <message>
        <source>Remove a joint</source>
        <translation>删除关节</translation>
    </message>
    <message>
        <source>Remove a muscle</source>
        <translation>删除肌肉</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>%1 on the first course</source>
        <translation>在第一条赛道上 %1</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Inspector</name>
    <message>
        <source>Your Body</source>
        <translation>你的设计</translation>
    </message>
    <message>
        <source>Go back to the body that you edited.</source>
        <translation>回到你编辑过的身体。</translation>
    </message>
    <message>
        <source>Details of the body</source>
        <translation>身体详情</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家系</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Press Audit to see whether this body walks, or exploits a gap in the simulation.</source>
        <translation>按“审查”，看这个身体是真的在行走，还是钻了模拟的空子。</translation>
    </message>
    <message>
        <source>+ Joint</source>
        <translation>+ 关节</translation>
    </message>
    <message>
        <source>Add a joint. You can also double-click in the blueprint.</source>
        <translation>添加关节。也可以在蓝图中双击。</translation>
    </message>
    <message>
        <source>+ Muscle</source>
        <translation>+ 肌肉</translation>
    </message>
    <message>
        <source>Link two joints. You can also drag from one to the other with Shift.</source>
        <translation>连接两个关节。也可以按住 Shift 从一个拖到另一个。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove the selected joint or muscle.</source>
        <translation>删除所选的关节或肌肉。</translation>
    </message>
    <message>
        <source>Period (s)</source>
        <translation>周期（秒）</translation>
    </message>
    <message>
        <source>Joints %1 and %2</source>
        <translation>关节 %1 和 %2</translation>
    </message>
    <message>
        <source>All joints are linked</source>
        <translation>所有关节都已连接</translation>
    </message>
    <message>
        <source>Change the period</source>
        <translation>更改周期</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试跑</translation>
    </message>
    <message>
        <source>Replay this body in the arena.</source>
        <translation>在赛场中回放这个身体。</translation>
    </message>
    <message>
        <source>Check this body for cheats.</source>
        <translation>检查这个身体是否作弊。</translation>
    </message>
    <message>
        <source>Add to Population</source>
        <translation>加入种群</translation>
    </message>
    <message>
        <source>Put this body in place of the worst of the living.</source>
        <translation>用这个身体替换存活个体中最差的一个。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save this body as a genome file.</source>
        <translation>将这个身体保存为基因组文件。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a genome file.</source>
        <translation>打开基因组文件。</translation>
    </message>
    <message>
        <source>Save Genome</source>
        <translation>保存基因组</translation>
    </message>
    <message>
        <source>Lifebench genomes</source>
        <translation>Lifebench 基因组</translation>
    </message>
    <message>
        <source>The genome was not saved.</source>
        <translation>未能保存基因组。</translation>
    </message>
    <message>
        <source>, born in generation %L1</source>
        <translation>，生于第 %L1 代</translation>
    </message>
    <message>
        <source>Gait</source>
        <translation>步态</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Show the genes, the gait, the family and the audit of this body.</source>
        <translation>显示这个身体的基因、步态、家系和审查。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::PopulationGrid</name>
    <message>
        <source>Rank %1: creature %2, %3. Newborn.</source>
        <translation>第 %1 名：生物 %2，%3。新生个体。</translation>
    </message>
    <message>
        <source>Rank %1: creature %2, %3. A survivor from generation %4.</source>
        <translation>第 %1 名：生物 %2，%3。从第 %4 代存活至今。</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::RaceWindow</name>
    <message>
        <source>Race</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The table gives the metres that each body travels. The best of each column is in bold.</source>
        <translation>表中是每个身体行进的米数。每列的最佳值以粗体显示。</translation>
    </message>
    <message>
        <source>Add the Inspected Body</source>
        <translation>添加正在检查的身体</translation>
    </message>
    <message>
        <source>Enter the body that the inspector shows.</source>
        <translation>让检查器中显示的身体参赛。</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Enter the bodies of genome files, and the champions of saved runs.</source>
        <translation>让基因组文件中的身体和已保存运行的冠军参赛。</translation>
    </message>
    <message>
        <source>Open Genomes</source>
        <translation>打开基因组</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Take the selected body out of the race.</source>
        <translation>让所选身体退出比赛。</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Save the distances as CSV.</source>
        <translation>将距离保存为 CSV。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Terrains need strict physics.</source>
        <translation>地形需要严格物理。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Where the race is run. Terrains take their size and seed from this run.</source>
        <translation>比赛的场地。地形的大小和种子取自本次运行。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>未能打开文件。</translation>
    </message>
    <message>
        <source>A race has room for %L1 bodies, so the rest were left out.</source>
        <translation>一场比赛最多容纳 %L1 个身体，其余的未加入。</translation>
    </message>
    <message>
        <source>%1 is in the race already.</source>
        <translation>%1 已在比赛中。</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>未能保存表。</translation>
    </message>
    <message>
        <source>Trying the bodies…</source>
        <translation>正在试跑各身体…</translation>
    </message>
    <message>
        <source>The race was not run.</source>
        <translation>比赛未能进行。</translation>
    </message>
    <message>
        <source>Add bodies to race them.</source>
        <translation>请添加要比赛的身体。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::ReplayBar</name>
    <message>
        <source>Play or pause the replay</source>
        <translation>播放或暂停回放</translation>
    </message>
    <message>
        <source>Play or pause the replay. Evolution goes on behind it.</source>
        <translation>播放或暂停回放。进化在后台继续。</translation>
    </message>
    <message>
        <source>Replay time</source>
        <translation>回放时间</translation>
    </message>
    <message>
        <source>Go to any moment of the 15 s trial.</source>
        <translation>跳到 15 秒试跑中的任一时刻。</translation>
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
        <translation>回放速度</translation>
    </message>
    <message>
        <source>How fast the replay runs, against real time.</source>
        <translation>回放相对于真实时间的速度。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Reports</name>
    <message>
        <source>Creature %1, generation %2: %3</source>
        <translation>生物 %1，第 %2 代：%3</translation>
    </message>
    <message>
        <source>It has no parents: it was drawn at random, or brought in.</source>
        <translation>它没有亲本：它是随机生成的，或是从外部引入的。</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>改自</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>亲本</translation>
    </message>
    <message>
        <source>Largest differences from the first</source>
        <translation>与第一个的主要差异</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Line of first parents</source>
        <translation>第一亲本的谱系</translation>
    </message>
    <message>
        <source>As scored</source>
        <translation>评分时</translation>
    </message>
    <message>
        <source>Half the time step</source>
        <translation>时间步长减半</translation>
    </message>
    <message>
        <source>An eighth of the time step</source>
        <translation>八分之一时间步长</translation>
    </message>
    <message>
        <source>No muscle switching</source>
        <translation>肌肉不切换</translation>
    </message>
    <message>
        <source>Started 1 mm away</source>
        <translation>起点偏移 1 mm</translation>
    </message>
    <message>
        <source>Without grip</source>
        <translation>没有抓地力</translation>
    </message>
    <message>
        <source>Spin gained in a vacuum</source>
        <translation>真空中获得的角动量</translation>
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
        <translation>没有它的亲本记录。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::Showcase</name>
    <message>
        <source>Latest champion</source>
        <translation>最新冠军</translation>
    </message>
    <message>
        <source>Inspected body</source>
        <translation>正在查看的身体</translation>
    </message>
    <message>
        <source>Race the top ten</source>
        <translation>前十名赛跑</translation>
    </message>
    <message>
        <source>Race champions</source>
        <translation>历代冠军赛跑</translation>
    </message>
    <message>
        <source>Shown in the arena</source>
        <translation>赛场中显示的内容</translation>
    </message>
    <message>
        <source>Who is replayed in the arena.</source>
        <translation>在赛场中回放谁。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Go back to the champion of any generation.</source>
        <translation>回看任意一代的冠军。</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 代</translation>
    </message>
    <message>
        <source>Generations, such as 0, 10, 50</source>
        <translation>代数，例如 0, 10, 50</translation>
    </message>
    <message>
        <source>Generations to race</source>
        <translation>参赛的世代</translation>
    </message>
    <message>
        <source>Up to ten generations whose champions race under the present conditions. Empty spreads five over the run.</source>
        <translation>最多十个世代，其冠军在当前条件下赛跑。留空则在整个运行中均匀选取五个。</translation>
    </message>
    <message>
        <source>List up to ten generations from 0 to %1</source>
        <translation>请列出 0 到 %1 之间的世代，最多十个</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Under both physics</source>
        <translation>在两种物理下</translation>
    </message>
    <message>
        <source>Original physics</source>
        <translation>原版物理</translation>
    </message>
    <message>
        <source>Strict physics</source>
        <translation>严格物理</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Choose who is replayed and how fast, or start a race.</source>
        <translation>选择回放谁、以多快的速度，或开始一场比赛。</translation>
    </message>
    <message>
        <source>Race the front</source>
        <translation>让前沿赛跑</translation>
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
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>将此图表保存为 SVG、PDF、PNG 或 CSV，或复制它。</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>世代</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Shares of the body plans</source>
        <translation>各体型所占比例</translation>
    </message>
    <message>
        <source>A body plan is a number of joints + a number of muscles.</source>
        <translation>体型指关节数 + 肌肉数。</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::TerrainPen</name>
    <message>
        <source>The terrain was not changed.</source>
        <translation>地形未更改。</translation>
    </message>
    <message>
        <source>Draw the terrain</source>
        <translation>绘制地形</translation>
    </message>
</context>
<context>
    <name>lifebench::creatures::TimingDiagram</name>
    <message>
        <source>Muscle timing</source>
        <translation>肌肉时序</translation>
    </message>
    <message>
        <source>One cycle. Each bar is the time that a muscle is contracted; drag it to move its start.</source>
        <translation>一个循环。每根条表示一块肌肉收缩的时段；拖动可移动其起点。</translation>
    </message>
    <message>
        <source>0 s</source>
        <translation>0 秒</translation>
    </message>
    <message>
        <source>contraction</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Move a contraction</source>
        <translation>移动收缩时段</translation>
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
        <translation>选择一个祖先，在水槽中观看它；它出生时发生变化的单元格会被标出。</translation>
    </message>
    <message>
        <source>Organism %L1, born at step %L2</source>
        <translation>生物体 %L1，生于第 %L2 步</translation>
    </message>
    <message>
        <source>Founder</source>
        <translation>始祖</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 代</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::DuelWindow</name>
    <message>
        <source>%L1 (95 % interval: %L2 to %L3)</source>
        <translation>%L1（95 % 区间：%L2 至 %L3）</translation>
    </message>
    <message>
        <source>Share of the living</source>
        <translation>在存活者中的占比</translation>
    </message>
    <message>
        <source>A dot is a repeat. A box is the mean with its 95 % interval.</source>
        <translation>每个点是一次重复。方框是均值及其 95 % 区间。</translation>
    </message>
    <message>
        <source>Also without mutation</source>
        <translation>同时做无突变对照</translation>
    </message>
    <message>
        <source>Has it adapted? Forty of the living and forty opponents are sown in a fresh world, and their descendants are counted.</source>
        <translation>它适应了吗？把四十个存活者和四十个对手播到一个新世界中，然后统计它们的后代。</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对决</translation>
    </message>
    <message>
        <source>An earlier moment of this run</source>
        <translation>本次运行的较早时刻</translation>
    </message>
    <message>
        <source>The genome in the editor</source>
        <translation>编辑器中的基因组</translation>
    </message>
    <message>
        <source>A saved run or genome file…</source>
        <translation>已保存的运行或基因组文件…</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Whom the living are set against.</source>
        <translation>存活者与谁对决。</translation>
    </message>
    <message>
        <source>At step</source>
        <translation>所在步</translation>
    </message>
    <message>
        <source>The run is replayed up to this step.</source>
        <translation>运行将重放到这一步。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>How often the duel is held. More repeats narrow the interval.</source>
        <translation>对决的次数。重复越多，区间越窄。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>How long each repeat lasts.</source>
        <translation>每次重复持续多久。</translation>
    </message>
    <message>
        <source>Takes the run again without mutation, and holds the same duel. That shows what sorting the founders gains alone.</source>
        <translation>在无突变的条件下重新运行，并进行同样的对决。这显示仅靠筛选始祖能获得多少。</translation>
    </message>
    <message>
        <source>Start or cancel the duel. The world goes on meanwhile.</source>
        <translation>开始或取消对决。其间世界继续运行。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>将此图表保存为 SVG、PDF、PNG 或 CSV，或复制它。</translation>
    </message>
    <message>
        <source>As it ran</source>
        <translation>实际运行</translation>
    </message>
    <message>
        <source>Without mutation</source>
        <translation>无突变</translation>
    </message>
    <message>
        <source>The duel was not held.</source>
        <translation>对决未能进行。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Choose the Opponent</source>
        <translation>选择对手</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::EcosystemView</name>
    <message>
        <source>Follow a Typical Organism</source>
        <translation>跟随一个典型的生物体</translation>
    </message>
    <message>
        <source>Release Organisms</source>
        <translation>投放生物体</translation>
    </message>
    <message>
        <source>Duel…</source>
        <translation>对决…</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对决</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>投放</translation>
    </message>
    <message>
        <source>Duel: has the population adapted? (%1)</source>
        <translation>对决：种群适应了吗？(%1)</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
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
            <numerusform>%Ln 个生物体</numerusform>
        </translation>
    </message>
    <message>
        <source>following number %L1, with an energy of %L2</source>
        <translation>正在跟随 %L1 号，能量 %L2</translation>
    </message>
    <message>
        <source>births stopped</source>
        <translation>出生已暂停</translation>
    </message>
    <message>
        <source>Births stopped at the limit of %L1 particles. They go on only as organisms die.</source>
        <translation>已达 %L1 个粒子的上限，出生暂停。只有生物体死亡后才会继续。</translation>
    </message>
    <message>
        <source>Life has died out.</source>
        <translation>生命已经灭绝。</translation>
    </message>
    <message>
        <source>Sow New Founders</source>
        <translation>播下新的始祖</translation>
    </message>
    <message>
        <source>Sow new founders</source>
        <translation>播下新的始祖</translation>
    </message>
    <message>
        <source>There is no room for so many: the world is limited to %L1 particles.</source>
        <translation>容不下这么多：世界最多只能有 %L1 个粒子。</translation>
    </message>
    <message>
        <source>Release organisms</source>
        <translation>投放生物体</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::FamiliesPanel</name>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Design %L1</source>
        <translation>设计 %L1</translation>
    </message>
    <message>
        <source>Family %L1</source>
        <translation>家系 %L1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save this chart as SVG, PDF, PNG or CSV, or copy it.</source>
        <translation>将此图表保存为 SVG、PDF、PNG 或 CSV，或复制它。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>家系</translation>
    </message>
    <message>
        <source>A family lies inside the one that it split from.</source>
        <translation>每个家系位于它所分出的家系之内。</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::GenomeCommands</name>
    <message>
        <source>Show Your &amp;Design</source>
        <translation>显示你的设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Genome</source>
        <translation>打开基因组</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>未能打开文件。</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save &amp;All the Living…</source>
        <translation>保存所有存活者(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Open a genome</source>
        <translation>打开基因组</translation>
    </message>
    <message>
        <source>The editor shows the first of %L1 organisms.</source>
        <translation>编辑器显示 %L1 个生物体中的第一个。</translation>
    </message>
    <message>
        <source>Start a Run from Them</source>
        <translation>用它们开始运行</translation>
    </message>
    <message>
        <source>Start from genomes</source>
        <translation>从基因组开始</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>it is not a genome file of an ecosystem</source>
        <translation>它不是生态系统的基因组文件</translation>
    </message>
    <message>
        <source>The genomes were not saved.</source>
        <translation>基因组未保存。</translation>
    </message>
    <message>
        <source>Life has died out.</source>
        <translation>生命已经灭绝。</translation>
    </message>
    <message>
        <source>Save Genomes</source>
        <translation>保存基因组</translation>
    </message>
    <message>
        <source>Genome file</source>
        <translation>基因组文件</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::GenomePanel</name>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>Open, save, copy or paste a genome, or go back to your design.</source>
        <translation>打开、保存、复制或粘贴基因组，或回到你的设计。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Change the body, release copies of it, or open and save genomes.</source>
        <translation>修改身体、投放它的副本，或打开和保存基因组。</translation>
    </message>
    <message>
        <source>How many particles of this kind the body has.</source>
        <translation>身体有多少个这种粒子。</translation>
    </message>
    <message>
        <source>Change the body</source>
        <translation>更改身体</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many to release.</source>
        <translation>投放多少个。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>投放</translation>
    </message>
    <message>
        <source>Put organisms with this genome at random places in the world.</source>
        <translation>把带有此基因组的生物体放到世界中的随机位置。</translation>
    </message>
    <message>
        <source>Each row is moved by each column. Drag a cell.</source>
        <translation>每一行受每一列推动。可拖动单元格。</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::GenomeTable</name>
    <message>
        <source>Grazer A</source>
        <translation>采食 A</translation>
    </message>
    <message>
        <source>Grazer B</source>
        <translation>采食 B</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>外来者</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::MeadowTools</name>
    <message>
        <source>Look Around</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>drag to pan, and click an organism to follow it</source>
        <translation>拖动以平移，点击生物体以跟随它</translation>
    </message>
    <message>
        <source>Add Food</source>
        <translation>添加食物</translation>
    </message>
    <message>
        <source>fills the circle with food</source>
        <translation>在圆内填满食物</translation>
    </message>
    <message>
        <source>Clear Food</source>
        <translation>清除食物</translation>
    </message>
    <message>
        <source>takes away the food in the circle</source>
        <translation>清除圆内的食物</translation>
    </message>
    <message>
        <source>Paint Ground</source>
        <translation>绘制地面</translation>
    </message>
    <message>
        <source>sets how fast food grows back in the circle</source>
        <translation>设定圆内食物再生的速度</translation>
    </message>
    <message>
        <source>Rich</source>
        <translation>肥沃</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Barren</source>
        <translation>贫瘠</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Food grows back faster on rich ground, and never on barren ground.</source>
        <translation>食物在肥沃地面上再生得更快，在贫瘠地面上不会再生。</translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::Specimen</name>
    <message>
        <source>Your design</source>
        <translation>你的设计</translation>
    </message>
    <message>
        <source>Organism %L1, generation %L2</source>
        <translation>生物体 %L1，第 %L2 代</translation>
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
        <translation>上面的基因组，独自游动，永不饥饿。没有外来者，所以最后一列在这里不起作用。</translation>
    </message>
    <message>
        <source>%L1 px/step</source>
        <translation>%L1 px/步</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::AppletButtons</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Run a fresh flock.</source>
        <translation>运行一个新的群体。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause the flock, or let it go on.</source>
        <translation>暂停群体，或让它继续。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Open the Floy Control dialog.</source>
        <translation>打开“Floy 控制”对话框。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Lengthen the delay between steps.</source>
        <translation>加长两步之间的间隔时间。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Restore the default properties, with a fresh flock of locals.</source>
        <translation>恢复默认属性，并换上一群新的本地者。</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Go to the next of Default, Calm, Busy and Frantic, with a fresh flock.</source>
        <translation>依次切换默认、平静、忙碌和狂乱，并换上新的群体。</translation>
    </message>
    <message>
        <source>Strangers</source>
        <translation>外来者</translation>
    </message>
    <message>
        <source>Turn one local into a stranger, in the corner. An evolving flock always has exactly one.</source>
        <translation>把一个本地者变成外来者，放在角落。进化的群体总是恰有一个外来者。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Play a tone when a Floy hits a wall.</source>
        <translation>Floy 撞墙时发出提示音。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Behavior: %1</source>
        <translation>行为：%1</translation>
    </message>
    <message>
        <source>There can be no sound.</source>
        <translation>无法发出声音。</translation>
    </message>
    <message>
        <source>Change the Floys&apos; properties</source>
        <translation>更改 Floy 的属性</translation>
    </message>
    <message>
        <source>Halt the flock, and clear it away. Undo brings it back.</source>
        <translation>停止群体并将其清除。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Shorten the delay between steps. After the shortest comes full speed.</source>
        <translation>缩短每步之间的间隔时间。最短之后是全速。</translation>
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
        <translation>此实验组最佳运行的最终状态。</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::FloyInspector</name>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Floy</source>
        <translation>Floy</translation>
    </message>
    <message>
        <source>The number of the selected Floy. A click on a Floy selects it too.</source>
        <translation>所选 Floy 的编号。点击某个 Floy 也可以选中它。</translation>
    </message>
    <message>
        <source>Keep the camera on the selected Floy. Zoom in to see it move with it.</source>
        <translation>让相机对准所选的 Floy。放大后可看到相机随它移动。</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>End this generation now.</source>
        <translation>立即结束这一代。</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Draw three in ten of all genes afresh.</source>
        <translation>重新抽取全部基因中的三成。</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>This Floy</source>
        <translation>此 Floy</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>From %L1 to %L2, in steps of %L3.</source>
        <translation>从 %L1 到 %L2，步长为 %L3。</translation>
    </message>
    <message>
        <source>How this gene is spread over the flock. The line is the selected Floy, and the rings are its parents.</source>
        <translation>该基因在群体中的分布。竖线是所选的 Floy，圆环是它的亲本。</translation>
    </message>
    <message>
        <source>Change a gene</source>
        <translation>更改基因</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地者</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>外来者</translation>
    </message>
    <message>
        <source>Local, once a stranger</source>
        <translation>本地者，曾是外来者</translation>
    </message>
    <message>
        <source>%1, energy %L2, heeding %3</source>
        <translation>%1，能量 %L2，关注 %3</translation>
    </message>
    <message>
        <source>At (%1) px, moving (%2) px/step</source>
        <translation>位置 (%1) px，速度 (%2) px/步</translation>
    </message>
    <message>
        <source>Click a Floy to see its state.</source>
        <translation>点击一个 Floy 可查看其状态。</translation>
    </message>
    <message>
        <source>Founder of family %1.</source>
        <translation>家系 %1 的始祖。</translation>
    </message>
    <message>
        <source>Family %1, child of Floys %2 and %3.</source>
        <translation>家系 %1，Floy %2 和 %3 的后代。</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>速度慢</translation>
    </message>
    <message>
        <source>Of middling speed</source>
        <translation>速度中等</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速度快</translation>
    </message>
    <message>
        <source>%1. From afar it %2 and %3.</source>
        <translation>%1。在远处时，它%2，%3。</translation>
    </message>
    <message>
        <source>chases the stranger</source>
        <translation>追赶外来者</translation>
    </message>
    <message>
        <source>ignores the stranger</source>
        <translation>不理会外来者</translation>
    </message>
    <message>
        <source>flees the stranger</source>
        <translation>逃离外来者</translation>
    </message>
    <message>
        <source>seeks its flockmates</source>
        <translation>靠近同伴</translation>
    </message>
    <message>
        <source>ignores its flockmates</source>
        <translation>不理会同伴</translation>
    </message>
    <message>
        <source>shuns its flockmates</source>
        <translation>避开同伴</translation>
    </message>
    <message>
        <source>Bites: %L1</source>
        <translation>咬击：%L1 次</translation>
    </message>
    <message>
        <source>Its genes in Dolan&apos;s letters, from A for the lowest level: %1</source>
        <translation>用 Dolan 的字母写出的基因，A 为最低一级：%1</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>亲本：%1</translation>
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
        <translation>已停止</translation>
    </message>
    <message numerus="yes">
        <source>%Ln local(s)</source>
        <translation>
            <numerusform>%Ln 个本地者</numerusform>
        </translation>
    </message>
    <message>
        <source>generation %L1</source>
        <translation>第 %L1 代</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stranger(s)</source>
        <translation>
            <numerusform>%Ln 个外来者</numerusform>
        </translation>
    </message>
    <message>
        <source>Behavior: %1</source>
        <translation>行为：%1</translation>
    </message>
    <message>
        <source>That ended the evolution. Undo brings it back.</source>
        <translation>此操作结束了进化。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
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
        <translation>细线表示这一代进行到了哪里。彩条表示各家系所占的比例；一个家系是同一始祖的全部后代。</translation>
    </message>
    <message>
        <source>Generation %L1</source>
        <translation>第 %L1 代</translation>
    </message>
    <message>
        <source>Families: %L1</source>
        <translation>家系：%L1 个</translation>
    </message>
    <message>
        <source>Bites in the last generation: %L1</source>
        <translation>上一代咬击：%L1 次</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::PropertiesDialog</name>
    <message>
        <source>Number of Floys:</source>
        <translation>Floy 数量：</translation>
    </message>
    <message>
        <source>Acceleration:</source>
        <translation>加速度：</translation>
    </message>
    <message>
        <source>Attraction to Center:</source>
        <translation>中心吸引度：</translation>
    </message>
    <message>
        <source>Max. Speed:</source>
        <translation>最大速度：</translation>
    </message>
    <message>
        <source>Bounce Speed:</source>
        <translation>反弹速度：</translation>
    </message>
    <message>
        <source>Delay: (ms)</source>
        <translation>间隔时间（毫秒）：</translation>
    </message>
    <message>
        <source>Initial Speed:</source>
        <translation>初始速度：</translation>
    </message>
    <message>
        <source>Free Will Factor:</source>
        <translation>自由重组邻居的概率：</translation>
    </message>
    <message>
        <source>Neighbors:</source>
        <translation>邻居数：</translation>
    </message>
    <message>
        <source>Floy Control</source>
        <translation>Floy 控制</translation>
    </message>
    <message>
        <source>Floy Properties</source>
        <translation>Floy 属性</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go on as before.</source>
        <translation>照原样继续。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Start a fresh flock with these values.</source>
        <translation>用这些值开始一个新的群体。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Show the running values again.</source>
        <translation>重新显示正在使用的值。</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Show Dolan&apos;s defaults.</source>
        <translation>显示 Dolan 的默认值。</translation>
    </message>
    <message>
        <source>Collision Distance: (px²)</source>
        <translation>碰撞距离：(px²)</translation>
    </message>
</context>
<context>
    <name>lifebench::floys::Tone</name>
    <message>
        <source>There is no audio device.</source>
        <translation>没有音频设备。</translation>
    </message>
    <message>
        <source>This copy of Lifebench was built without Qt Multimedia.</source>
        <translation>此 Lifebench 构建时未包含 Qt Multimedia。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::AddressPicker</name>
    <message>
        <source>%1: one cell</source>
        <translation>%1：单个单元格</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The parameter that differs between arms.</source>
        <translation>各实验组之间不同的参数。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The cell&apos;s row, from 0: the species that is moved.</source>
        <translation>单元格所在的行，从 0 开始：即被推动的物种。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The cell&apos;s column, from 0.</source>
        <translation>单元格所在的列，从 0 开始。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Analysis</name>
    <message>
        <source>there is no chart &quot;%1&quot;; this experiment has: %2</source>
        <translation>没有图表“%1”；此实验有：%2</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1（暂定）</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进展</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Final values</source>
        <translation>最终值</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>选择压力</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>the chart &quot;targets&quot; needs a --target, since these runs know no optimum</source>
        <translation>这些运行没有已知的最优值，因此图表“targets”需要 --target</translation>
    </message>
    <message>
        <source>the chart &quot;pressure&quot; needs runs that evolve with diagnostics=true</source>
        <translation>图表“pressure”需要在 diagnostics=true 下进化的运行</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Fronts</source>
        <translation>前沿</translation>
    </message>
    <message>
        <source>Unseen ground</source>
        <translation>未见过的场地</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>之前与之后</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ArmLimit</name>
    <message>
        <source>that makes %L1 arms, but Compare takes at most %L2; the command line takes more</source>
        <translation>这样共有 %L1 个实验组，但“比较”最多接受 %L2 个；命令行可接受更多</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ArmsEditor</name>
    <message>
        <source>+ Arm</source>
        <translation>+ 实验组</translation>
    </message>
    <message>
        <source>Add an arm, as a copy of the last.</source>
        <translation>复制最后一个实验组，作为新的实验组。</translation>
    </message>
    <message>
        <source>Name of arm %1</source>
        <translation>实验组 %1 的名称</translation>
    </message>
    <message>
        <source>Name of the arm</source>
        <translation>实验组的名称</translation>
    </message>
    <message>
        <source>If it is empty, the arm is named after its settings.</source>
        <translation>留空则以其设置命名。</translation>
    </message>
    <message>
        <source>+ Setting</source>
        <translation>+ 设置</translation>
    </message>
    <message>
        <source>Let this arm set one more parameter.</source>
        <translation>让此实验组再设定一个参数。</translation>
    </message>
    <message>
        <source>Remove this arm.</source>
        <translation>删除此实验组。</translation>
    </message>
    <message>
        <source>Remove this setting.</source>
        <translation>删除此设置。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ChampionFigures</name>
    <message>
        <source>At home</source>
        <translation>在原场地</translation>
    </message>
    <message>
        <source>On unseen ground</source>
        <translation>在未见过的场地</translation>
    </message>
    <message>
        <source>Each dot is a run&apos;s champion, by “%1” where it was bred and by the median of its tests. On the line, it lost nothing.</source>
        <translation>每个点是一次运行的冠军，坐标为它在培育地的“%1”和各项测试的中位数。落在线上表示毫无损失。</translation>
    </message>
    <message>
        <source>%1 at home, %2 in the tests</source>
        <translation>原场地 %1，测试中 %2</translation>
    </message>
    <message>
        <source>%1, repeat %2: %3
Click to open this run.</source>
        <translation>%1，重复 %2：%3
单击可打开此运行。</translation>
    </message>
    <message>
        <source>Half of %1 reach each point of an arm&apos;s line in both of the first two objectives. Bands span the quartiles.</source>
        <translation>%1中有一半在前两个目标上都达到实验组曲线上的每一点。色带表示四分位范围。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ChartPage</name>
    <message>
        <source>Choose the arms that the charts show.</source>
        <translation>选择图表显示哪些实验组。</translation>
    </message>
    <message>
        <source>Choose the panels that the charts show.</source>
        <translation>选择图表显示哪些面板。</translation>
    </message>
    <message>
        <source>Choose the arms whose best runs are shown side by side.</source>
        <translation>选择并排显示哪些实验组的最佳运行。</translation>
    </message>
    <message>
        <source>Log x</source>
        <translation>X 对数</translation>
    </message>
    <message>
        <source>Log y</source>
        <translation>Y 对数</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Save or copy this figure as it is shown, over a preview.</source>
        <translation>预览并按当前显示保存或复制此图。</translation>
    </message>
    <message>
        <source>X axis: %1</source>
        <translation>X 轴：%1</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Methods score different numbers of individuals in a generation, so evaluations are the fair axis.</source>
        <translation>各方法每代评分的个体数不同，因此以评估次数为横轴才公平。</translation>
    </message>
    <message>
        <source>Give the horizontal axis a logarithmic scale.</source>
        <translation>横轴使用对数刻度。</translation>
    </message>
    <message>
        <source>Give the axis of the values a logarithmic scale.</source>
        <translation>数值轴使用对数刻度。</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>实验组</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>The champions cannot be shown.</source>
        <translation>无法显示冠军。</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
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
        <translation>不使用</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>实验组</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What this column means.</source>
        <translation>这一列的含义。</translation>
    </message>
    <message>
        <source>Choose at most one column each for Arm, Pair and Time</source>
        <translation>“实验组”“配对”和“时间”各自最多选择一列</translation>
    </message>
    <message>
        <source>Choose one column for Arm and one for Value, or else a Value column for each arm</source>
        <translation>请为“实验组”和“数值”各选一列，或为每个实验组选一个“数值”列</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::CompareWindow</name>
    <message>
        <source>Compare – Lifebench</source>
        <translation>比较 – Lifebench</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open an Experiment</source>
        <translation>打开实验</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Keep the experiment, with its finished runs, in a folder of your choice.</source>
        <translation>把实验连同已完成的运行保存到你选择的文件夹。</translation>
    </message>
    <message>
        <source>Export All…</source>
        <translation>全部导出…</translation>
    </message>
    <message>
        <source>Write every chart, the tables, the champions and an HTML report into a folder.</source>
        <translation>把所有图表、表格、冠军和一份 HTML 报告写入文件夹。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The experiment was not opened.</source>
        <translation>未能打开实验。</translation>
    </message>
    <message>
        <source>Another is running; cancel it first</source>
        <translation>另一个实验正在运行；请先取消它</translation>
    </message>
    <message>
        <source>The experiment was not saved.</source>
        <translation>未能保存实验。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Making the run again…</source>
        <translation>正在重新生成该运行…</translation>
    </message>
    <message>
        <source>The run was not opened.</source>
        <translation>未能打开运行。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Experiment</source>
        <translation>为实验选择文件夹</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Export</source>
        <translation>选择导出到的文件夹</translation>
    </message>
    <message>
        <source>Names…</source>
        <translation>名称…</translation>
    </message>
    <message>
        <source>Give the arms and panels names of your own.</source>
        <translation>为实验组和面板自行命名。</translation>
    </message>
    <message>
        <source>The main window now shows another world than the form.</source>
        <translation>主窗口现在显示的世界与表单中的不同。</translation>
    </message>
    <message>
        <source>Take That World</source>
        <translation>采用该世界</translation>
    </message>
    <message>
        <source>The world was not taken.</source>
        <translation>未能采用该世界。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln arm(s) below no longer match the form, starting with %1.</source>
        <translation>
            <numerusform>下方有 %Ln 个实验组已与表单不符，第一个是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the Form</source>
        <translation>恢复表单</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>实验示例</translation>
    </message>
    <message>
        <source>Experiments that are ready to start.</source>
        <translation>可以直接开始的实验。</translation>
    </message>
    <message>
        <source>The names were not saved.</source>
        <translation>未能保存名称。</translation>
    </message>
    <message>
        <source>These results no longer match the form. They stay saved when you start anew.</source>
        <translation>这些结果已与表单不符。重新开始后它们仍会保留。</translation>
    </message>
    <message>
        <source>A Table from Elsewhere…</source>
        <translation>来自别处的表格…</translation>
    </message>
    <message>
        <source>Open a Table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.dat);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Judge results that another program made, by themselves or beside the experiment.</source>
        <translation>评判其他程序得出的结果，可单独评判，也可与实验一起评判。</translation>
    </message>
    <message>
        <source>Open the experiment.json of an experiment, or a table of results from elsewhere.</source>
        <translation>打开某个实验的 experiment.json，或来自别处的结果表格。</translation>
    </message>
    <message>
        <source>Experiments and tables (*.json *.csv *.tsv *.txt *.dat);;All files (*)</source>
        <translation>实验和表格 (*.json *.csv *.tsv *.txt *.dat);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The table was not opened.</source>
        <translation>未能打开表格。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::CourseFigures</name>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>Lines are medians of %1, and bands span the quartiles.</source>
        <translation>线为 %1的中位数，色带为四分位范围。</translation>
    </message>
    <message>
        <source>The share of %1 that had reached the target (%2: %3).</source>
        <translation>%1中已达到目标（%2：%3）的比例。</translation>
    </message>
    <message>
        <source>The share of %1 that had found the optimum.</source>
        <translation>%1中已找到最优值的比例。</translation>
    </message>
    <message>
        <source>Runs at the target</source>
        <translation>达到目标的运行</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::DesignEditor</name>
    <message>
        <source>List the Arms Freely</source>
        <translation>自由列出实验组</translation>
    </message>
    <message>
        <source>Turn what is compared into a list of arms, each with any settings of its own.</source>
        <translation>把比较的内容变成实验组列表，每组可有任意的设置。</translation>
    </message>
    <message>
        <source>+ Parameter</source>
        <translation>+ 参数</translation>
    </message>
    <message>
        <source>Vary one more parameter. Every combination becomes an arm, and the first one is what is compared.</source>
        <translation>再改变一个参数。每种组合都成为一个实验组，比较的是第一个参数。</translation>
    </message>
    <message>
        <source>Its values were not taken over.</source>
        <translation>未能沿用它的值。</translation>
    </message>
    <message>
        <source>Test under other values of a parameter. Every combination is one test.</source>
        <translation>在某个参数的其他取值下测试。每种组合是一项测试。</translation>
    </message>
    <message>
        <source>Each run&apos;s champion is scored again on ground that it was not bred on.</source>
        <translation>每次运行的冠军会在未用于培育它的场地上重新计分。</translation>
    </message>
    <message>
        <source>there can be only one list of arms, and one of panels</source>
        <translation>只能有一个实验组列表和一个面板列表</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ExperimentFiles</name>
    <message>
        <source>%1: it is not an experiment</source>
        <translation>%1：它不是实验</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>%1: it is neither an experiment nor a table with a header</source>
        <translation>%1：它既不是实验，也不是带表头的表格</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ExperimentKeeper</name>
    <message>
        <source>The experiment has stopped.</source>
        <translation>实验已停止。</translation>
    </message>
    <message>
        <source>The results were not analysed.</source>
        <translation>未能分析结果。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::FactorEditor</name>
    <message>
        <source>These values</source>
        <translation>指定的值</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>一个范围</translation>
    </message>
    <message>
        <source>Form of the values</source>
        <translation>取值的形式</translation>
    </message>
    <message>
        <source>List the values one by one, or give a range.</source>
        <translation>逐个列出取值，或给出一个范围。</translation>
    </message>
    <message>
        <source>Stop varying this parameter.</source>
        <translation>不再改变此参数。</translation>
    </message>
    <message>
        <source>Include this value.</source>
        <translation>包含此值。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>+ Value</source>
        <translation>+ 值</translation>
    </message>
    <message>
        <source>Add a value.</source>
        <translation>添加一个值。</translation>
    </message>
    <message>
        <source>− Value</source>
        <translation>− 值</translation>
    </message>
    <message>
        <source>Remove the last value.</source>
        <translation>删除最后一个值。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::FairnessTicks</name>
    <message>
        <source>Tune each method first</source>
        <translation>先为每种方法调参</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>次运行</translation>
    </message>
    <message>
        <source>A new landscape in each repeat</source>
        <translation>每次重复换一个地形</translation>
    </message>
    <message>
        <source>Stop when it is clear</source>
        <translation>结果明确时停止</translation>
    </message>
    <message>
        <source>Give every arm the same number of runs, on other seeds, to find its best settings.</source>
        <translation>让每个实验组用其他种子运行同样多的次数，以找到各自的最佳设置。</translation>
    </message>
    <message>
        <source>Tuning runs</source>
        <translation>调参运行次数</translation>
    </message>
    <message>
        <source>How many runs each arm is tuned with.</source>
        <translation>每个实验组用多少次运行来调参。</translation>
    </message>
    <message>
        <source>Each repeat gets its own instance or terrain, which is the same in every arm.</source>
        <translation>每次重复有自己的实例或地形，各实验组相同。</translation>
    </message>
    <message>
        <source>Add repeats in stages, until each panel has one clear winner or all repeats are made.</source>
        <translation>分阶段增加重复，直到每个面板都有一个明确的胜者，或所有重复都已完成。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::FixedWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 · %L2 more settings</source>
        <translation>%1 · 另有 %L2 项设置</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::NamesDialog</name>
    <message>
        <source>Names of the Arms</source>
        <translation>实验组的名称</translation>
    </message>
    <message>
        <source>Leave it empty for the usual name.</source>
        <translation>留空则使用通常的名称。</translation>
    </message>
    <message>
        <source>These names appear in figures, tables and the verdict. CSV files keep the labels on the left.</source>
        <translation>这些名称会出现在图、表和结论中。CSV 文件仍使用左侧的标签。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes twice, so the two could not be told apart.</source>
        <translation>“%1”出现了两次，这样两者将无法区分。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::OutcomeFigures</name>
    <message>
        <source>The target is %1: %2.</source>
        <translation>目标是“%1：%2”。</translation>
    </message>
    <message>
        <source>The target is the optimum.</source>
        <translation>目标是最优值。</translation>
    </message>
    <message>
        <source>Runs that never got there count as ∞.</source>
        <translation>始终未达到的运行按 ∞ 计。</translation>
    </message>
    <message>
        <source>%1, repeat %2: %3
Click to open this run.</source>
        <translation>%1，重复 %2：%3
单击可打开此运行。</translation>
    </message>
    <message>
        <source>Boxes show the median and quartiles of %1, whiskers reach up to 1.5 boxes further, and each dot is a run.</source>
        <translation>箱体表示 %1的中位数和四分位数，须线最多再延伸 1.5 倍箱长，每个点是一次运行。</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均秩</translation>
    </message>
    <message>
        <source>Small dots are runs, and large dots are medians of %1.</source>
        <translation>小点是各次运行，大点是 %1的中位数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Lines are medians of %1, and bands span the quartiles.</source>
        <translation>线为 %1的中位数，色带为四分位范围。</translation>
    </message>
    <message>
        <source>Each cell is the median of %1.</source>
        <translation>每个单元格是 %1的中位数。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Numbers at ∞ count the runs that never got there, in bold if the median is among them.</source>
        <translation>∞ 处的数字是始终未达到的运行数；中位数也在其中时用粗体。</translation>
    </message>
    <message>
        <source>Ranked by %1; 1 is best. A bar joins arms that Nemenyi&apos;s test cannot tell apart at the %2 % level.</source>
        <translation>按%1排名；1 为最佳。横线连接 Nemenyi 检验在 %2 % 水平上无法区分的实验组。</translation>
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
        <translation>重新选择表格的读取方式。</translation>
    </message>
    <message>
        <source>Close the Table</source>
        <translation>关闭表格</translation>
    </message>
    <message>
        <source>Show the experiment by itself again.</source>
        <translation>重新只显示实验。</translation>
    </message>
    <message>
        <source>Results from elsewhere</source>
        <translation>来自别处的结果</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Panels</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 runs</source>
        <translation>%L1 至 %L2 次运行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>never</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>the runs</source>
        <translation>各次运行</translation>
    </message>
    <message>
        <source>From %1. Arms: %2. Runs: %3.</source>
        <translation>来自 %1。实验组：%2。运行：%3。</translation>
    </message>
    <message>
        <source>They are tested in pairs.</source>
        <translation>按配对进行检验。</translation>
    </message>
    <message>
        <source>They are tested unpaired.</source>
        <translation>不配对进行检验。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::QuestionBar</name>
    <message>
        <source>Final value</source>
        <translation>最终值</translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation>达到目标的时间</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>What the arms are judged by. Changing it needs no new runs.</source>
        <translation>评判实验组的依据。更改它不需要新的运行。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Whether the arms are ranked by where they end, or by how soon they reach the target.</source>
        <translation>实验组是按最终值排名，还是按达到目标的快慢排名。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A value of the metric that counts as a success. It adds the success rate and the expected running time.</source>
        <translation>视为成功的指标值。设定后会增加成功率和期望运行时间。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照组</translation>
    </message>
    <message>
        <source>Test the other arms only against this one, which needs fewer repeats than testing all pairs.</source>
        <translation>其他实验组只与此实验组进行检验，所需的重复次数少于全部两两检验。</translation>
    </message>
    <message>
        <source>None: all pairs</source>
        <translation>无：全部两两比较</translation>
    </message>
    <message>
        <source>optimum</source>
        <translation>最优值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The target must be a number, or empty.</source>
        <translation>目标必须是数字，或者留空。</translation>
    </message>
    <message>
        <source>No optimum is known, so type the value that counts as a success. About half of the runs reach %1.</source>
        <translation>最优值未知，请输入算作成功的值。约有一半的运行达到 %1。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Report</name>
    <message>
        <source>Each arm ran %L1 times, to %L2 evaluations.</source>
        <translation>每个实验组运行 %L1 次，每次到 %L2 次评估为止。</translation>
    </message>
    <message>
        <source>Each arm ran %L1 times, for %L2 steps.</source>
        <translation>每个实验组运行 %L1 次，每次 %L2 步。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value, where an arm does not set it</source>
        <translation>取值（实验组未另行设定时）</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>From the experiment&apos;s seed, %1, repeat 0 gets the seed %2, and each further repeat the next, up to %3. The engine revision is %4.</source>
        <translation>由实验的种子 %1 得出：重复 0 使用种子 %2，之后每次重复依次加一，直到 %3。引擎修订版为 %4。</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>复现方法</translation>
    </message>
    <message>
        <source>Notes of the preset</source>
        <translation>预设的笔记</translation>
    </message>
    <message>
        <source>A repeat has the same seed in every arm.</source>
        <translation>同一次重复在每个实验组中使用相同的种子。</translation>
    </message>
    <message>
        <source>The arms are compared on &quot;%1&quot;, where higher is better.</source>
        <translation>各实验组按“%1”比较，越高越好。</translation>
    </message>
    <message>
        <source>The arms are compared on &quot;%1&quot;, where lower is better.</source>
        <translation>各实验组按“%1”比较，越低越好。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ResultsPanel</name>
    <message>
        <source>The results will appear here as the runs finish.</source>
        <translation>运行陆续完成后，结果将显示在这里。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Figures and tables</source>
        <translation>图和表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::SetupPanel</name>
    <message>
        <source>Audit each champion at h/8</source>
        <translation>以 h/8 审查每个冠军</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The title of the charts and the report.</source>
        <translation>图表和报告的标题。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>What is run. Choosing a model takes its settings as they now stand in the main window.</source>
        <translation>要运行的内容。选择模型时，会采用它此刻在主窗口中的设置。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Runs of each arm. A large effect is found about one time in three with 10, and five times in six with 30.</source>
        <translation>每个实验组的运行次数。对于大的效应，10 次时约有三分之一的机会检出，30 次时约为六分之五。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>How long each run lasts.</source>
        <translation>每次运行持续多久。</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>预算的单位</translation>
    </message>
    <message>
        <source>Evaluations are the fair unit for selection methods, which score different numbers of individuals in a generation.</source>
        <translation>各选择方法每代评分的个体数不同，因此以评估次数为单位才公平。</translation>
    </message>
    <message>
        <source>Score each run&apos;s champion again at an eighth of the time step, to see how much of its result is real.</source>
        <translation>以八分之一的时间步长为每次运行的冠军重新评分，看其成绩有多少是真实的。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>比较什么</translation>
    </message>
    <message>
        <source>%1, as now in the main window</source>
        <translation>%1（主窗口中的当前设置）</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>次评估</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The seeds of all repeats follow from this one.</source>
        <translation>所有重复的种子都由此种子得出。</translation>
    </message>
    <message>
        <source>What is fixed</source>
        <translation>固定什么</translation>
    </message>
    <message>
        <source>Every run starts from the same given genomes.</source>
        <translation>每次运行都从同一组给定的基因组开始。</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>测试场地</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ShownVerdict</name>
    <message>
        <source>Median (quartiles)</source>
        <translation>中位数（四分位数）</translation>
    </message>
    <message>
        <source>Median (quartiles), %1</source>
        <translation>中位数（四分位数），%1</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均秩</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Arms that share a letter cannot be told apart.</source>
        <translation>带有相同字母的实验组无法区分。</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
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
        <translation>开始</translation>
    </message>
    <message>
        <source>Make the runs that are missing, or pause. The main window stays usable meanwhile.</source>
        <translation>进行缺少的运行，或暂停。其间主窗口仍可使用。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop. The finished runs are kept, and it can be resumed.</source>
        <translation>停止。已完成的运行会保留，之后可以继续。</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>已完成的运行</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v / %m 次运行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Running: %1.</source>
        <translation>运行中：%1。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>All runs are saved; File &gt; Open Recent finds them again. More repeats or arms run only what is missing.</source>
        <translation>所有运行均已保存；可通过“文件 &gt; 最近打开”再次找到。增加重复或实验组时，只运行缺少的部分。</translation>
    </message>
    <message>
        <source>All of these runs have been made. Apply leaves out the others, which stay saved.</source>
        <translation>这些运行都已完成。“应用”会排除其他运行，但它们仍会保留。</translation>
    </message>
    <message>
        <source>Arms: %L1. Runs: %L2.</source>
        <translation>实验组：%L1。运行：%L2。</translation>
    </message>
    <message>
        <source>Runs kept: %L1. Runs to make: %L2.</source>
        <translation>保留的运行：%L1。待进行的运行：%L2。</translation>
    </message>
    <message>
        <source>This design needs at least %L1 repeats.</source>
        <translation>此设计至少需要 %L1 次重复。</translation>
    </message>
    <message>
        <source>It should take %1.</source>
        <translation>预计需要%1。</translation>
    </message>
    <message>
        <source>Timing a few runs…</source>
        <translation>正在为几次运行计时…</translation>
    </message>
    <message>
        <source>Tuning…</source>
        <translation>正在调参…</translation>
    </message>
    <message>
        <source>Tuning, and then running: %1.</source>
        <translation>先调参，再运行：%1。</translation>
    </message>
    <message>
        <source>Tuning adds up to %L1 runs.</source>
        <translation>调参最多增加 %L1 次运行。</translation>
    </message>
    <message>
        <source>If it goes on to the limit, it should take %1.</source>
        <translation>若一直进行到上限，预计需要%1。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TableDialog</name>
    <message>
        <source>Arm</source>
        <translation>实验组</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Each row is a pair</source>
        <translation>每一行是一个配对</translation>
    </message>
    <message>
        <source>An empty cell is a failed run</source>
        <translation>空单元格是失败的运行</translation>
    </message>
    <message>
        <source>Compare the Results in %1</source>
        <translation>比较 %1 中的结果</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>What each column means</source>
        <translation>各列的含义</translation>
    </message>
    <message>
        <source>Arm names what is compared, and Value holds its result; with no Arm, each Value column is an arm. Runs with the same Pair, such as a seed or a task, are tested against each other. Each Panel is judged by itself, and Time makes curves.</source>
        <translation>“实验组”是比较对象的名称，“数值”是它的结果；没有“实验组”列时，每个“数值”列就是一个实验组。“配对”（如种子或任务）相同的运行相互比较。每个“面板”单独评判，“时间”用于画出曲线。</translation>
    </message>
    <message>
        <source>What will be compared</source>
        <translation>将要比较的内容</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Which way the values are better.</source>
        <translation>数值朝哪个方向更好。</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>How the runs of an arm in one task become one value, for the ranking over all tasks.</source>
        <translation>在所有任务的总排名中，如何把一个实验组在一个任务上的各次运行合为一个值。</translation>
    </message>
    <message>
        <source>A task counts by its median</source>
        <translation>每个任务取中位数</translation>
    </message>
    <message>
        <source>A task counts by its mean</source>
        <translation>每个任务取平均值</translation>
    </message>
    <message>
        <source>Letter case</source>
        <translation>大小写</translation>
    </message>
    <message>
        <source>What becomes of names that differ only in letter case.</source>
        <translation>如何处理只有大小写不同的名称。</translation>
    </message>
    <message>
        <source>Letter case must agree</source>
        <translation>大小写必须一致</translation>
    </message>
    <message>
        <source>Ignore letter case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Letter case tells names apart</source>
        <translation>按大小写区分名称</translation>
    </message>
    <message>
        <source>The values in one row come from one task or seed.</source>
        <translation>同一行的值来自同一个任务或种子。</translation>
    </message>
    <message>
        <source>It counts as the worst value, and is not left out.</source>
        <translation>它按最差的值计算，而不是被略去。</translation>
    </message>
    <message>
        <source>Add its arms to the experiment, unpaired, as values of “%1”</source>
        <translation>把它的实验组作为“%1”的值加入实验，不配对</translation>
    </message>
    <message>
        <source>The names of its panels must be those of the experiment.</source>
        <translation>它的面板名称必须与实验的一致。</translation>
    </message>
    <message>
        <source>There is only one arm, and so nothing to compare</source>
        <translation>只有一个实验组，因此无从比较</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TablePage</name>
    <message>
        <source>Double-click an arm to open its best run.</source>
        <translation>双击实验组可打开其最佳运行。</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>导出表…</translation>
    </message>
    <message>
        <source>Save this table for LaTeX as it is shown, or its numbers as CSV.</source>
        <translation>按当前显示将此表保存为 LaTeX，或将其数值保存为 CSV。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>A click on the head of a column sorts by it, and Ctrl+C copies the table.</source>
        <translation>单击列标题可按该列排序，按 Ctrl+C 可复制表。</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX 表格</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>未能保存表。</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TickMenu</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Tick every entry.</source>
        <translation>勾选所有条目。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Clear every tick.</source>
        <translation>清除所有勾选。</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1：%L2 / %L3</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::TuningFigures</name>
    <message>
        <source>%1, %2 %3: %4</source>
        <translation>%1，%2 %3：%4</translation>
    </message>
    <message>
        <source>Each dot is a candidate, at its median in the first round; the large ones were chosen. Their other settings differ too.</source>
        <translation>每个点是一个候选，位置为它在第一轮的中位数；大点是被选中的。它们的其他设置也各不相同。</translation>
    </message>
    <message>
        <source>Both have the same seeds, which tuning never saw.</source>
        <translation>两者的种子相同，调参从未用过这些种子。</translation>
    </message>
    <message>
        <source>%1, tuned</source>
        <translation>%1，已调参</translation>
    </message>
    <message>
        <source>%1, untuned</source>
        <translation>%1，未调参</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::ValueEditor</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>lifebench::lab::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>复制为文本</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::DiagnosisPanel</name>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Diagnosis (%1)</source>
        <translation>诊断（%1）</translation>
    </message>
    <message>
        <source>Apply this cure. Undo takes it back.</source>
        <translation>应用此对策。可以撤销。</translation>
    </message>
    <message>
        <source>Watching the world. Its motion is judged once it has run undisturbed for %1 samples.</source>
        <translation>正在观察世界。不受干扰地运行 %1 次采样后，才会判断其运动。</translation>
    </message>
    <message>
        <source>None of the usual faults shows in this world.</source>
        <translation>此世界没有出现常见的问题。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::ForcePlot</name>
    <message>
        <source>Force against distance</source>
        <translation>力与距离的关系</translation>
    </message>
    <message>
        <source>The force on the selected cell&apos;s row species against its distance from the column species. The dashed line is the same pair the other way round.</source>
        <translation>所选单元格的行物种所受的力，随它与列物种的距离而变化。虚线是同一对物种的反方向。</translation>
    </message>
    <message>
        <source>attract</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>repel</source>
        <translation>排斥</translation>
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
        <translation>生成：%1</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Fill the rules in a classic way, or draw a whole world from a recipe.</source>
        <translation>按经典方式填写规则，或按配方随机生成整个世界。</translation>
    </message>
    <message>
        <source>CodeParade&apos;s recipes</source>
        <translation>CodeParade 的配方</translation>
    </message>
    <message>
        <source>Restarts with a new world of %1 species and %2 particles, under CodeParade&apos;s physics.</source>
        <translation>以 %1 个物种、%2 个粒子的新世界重新开始，采用 CodeParade 的物理规则。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::HandTools</name>
    <message>
        <source>drag to pan, and click a particle to follow it</source>
        <translation>拖动以平移，点击粒子以跟随</translation>
    </message>
    <message>
        <source>Follow a Cluster</source>
        <translation>跟随团簇</translation>
    </message>
    <message>
        <source>click one, and the camera stays with it</source>
        <translation>点击一个团簇，镜头就会跟着它</translation>
    </message>
    <message>
        <source>Repel</source>
        <translation>排斥</translation>
    </message>
    <message>
        <source>hold the button to push particles away while the world runs</source>
        <translation>世界运行时，按住鼠标键推开粒子</translation>
    </message>
    <message>
        <source>Attract</source>
        <translation>吸引</translation>
    </message>
    <message>
        <source>hold the button to draw particles in while the world runs</source>
        <translation>世界运行时，按住鼠标键吸引粒子</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>each click adds %1 particles</source>
        <translation>每次点击添加 %1 个粒子</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>removes the particles in the circle</source>
        <translation>移除圆圈内的粒子</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>The species to add.</source>
        <translation>要添加的物种。</translation>
    </message>
    <message>
        <source>Random species</source>
        <translation>随机物种</translation>
    </message>
    <message>
        <source>Add particles</source>
        <translation>添加粒子</translation>
    </message>
    <message>
        <source>Erase particles</source>
        <translation>擦除粒子</translation>
    </message>
    <message>
        <source>Look Around</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::MatrixClipboard</name>
    <message>
        <source>a block of %1 x %2 cells does not fit at row %3, column %4</source>
        <translation>%1 x %2 的单元格区块放不进第 %3 行第 %4 列</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>the clipboard holds %1 x %2 cells; select where they should go</source>
        <translation>剪贴板中有 %1 x %2 个单元格；请选择粘贴的位置</translation>
    </message>
    <message>
        <source>the clipboard holds %1 x %2 cells, which is not a square table; to paste them as a block, first select one of that shape</source>
        <translation>剪贴板中有 %1 x %2 个单元格，不是方阵；若要作为区块粘贴，请先选择同样形状的区域</translation>
    </message>
    <message>
        <source>the clipboard holds no preset of particles; save it as a file, and open that</source>
        <translation>剪贴板中没有粒子预设；请将其存为文件后再打开</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::MatrixModel</name>
    <message>
        <source>%1 feels %2 within %3 px</source>
        <translation>%1在 %3 px 内感受到%2</translation>
    </message>
    <message>
        <source>%1 is pushed away by %2 within %3 px</source>
        <translation>%1在 %3 px 内被%2推开</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::MatrixPanel</name>
    <message>
        <source>Table shown</source>
        <translation>显示的表</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Draw every cell afresh</source>
        <translation>重新随机生成每个单元格</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Give each pair the mean of its two cells, so that nothing chases</source>
        <translation>让每对物种取其两个单元格的均值，从而不再有追逐</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Swap rows and columns, so that the chaser becomes the chased</source>
        <translation>交换行与列，让追逐者变成被追逐者</translation>
    </message>
    <message>
        <source>Negate</source>
        <translation>取反</translation>
    </message>
    <message>
        <source>Turn attraction into repulsion, and back</source>
        <translation>把吸引变为排斥，排斥变为吸引</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Copy, paste, load or save the table.</source>
        <translation>复制、粘贴、加载或保存表。</translation>
    </message>
    <message>
        <source>&amp;Copy Selection</source>
        <translation>复制所选内容(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Table with &amp;Names</source>
        <translation>连同名称复制整个表(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Load from File…</source>
        <translation>从文件加载(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>保存为 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>保存表</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>未能保存表。</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>Load Table</source>
        <translation>加载表</translation>
    </message>
    <message>
        <source>The table was not loaded.</source>
        <translation>未能加载表。</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>加载%1</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Species</source>
        <translation>重命名物种</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>颜色(&amp;C)…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Set every cell to 0</source>
        <translation>把每个单元格设为 0</translation>
    </message>
    <message>
        <source>Go back to one value for all pairs</source>
        <translation>恢复为所有物种对共用一个值</translation>
    </message>
    <message>
        <source>Each row is moved by each column. Drag a cell.</source>
        <translation>每一行受每一列推动。可拖动单元格。</translation>
    </message>
    <message>
        <source>L&amp;arge Cells</source>
        <translation>大单元格(&amp;A)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Radii, classic tables, changes to the whole table, and files.</source>
        <translation>半径、经典规则表、整表变换和文件。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::ParticlesView</name>
    <message>
        <source>Rule Matrix</source>
        <translation>规则矩阵</translation>
    </message>
    <message numerus="yes">
        <source>%Ln particle(s)</source>
        <translation>
            <numerusform>%Ln 个粒子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, following number %L2</source>
        <translation>%1，正在跟随 %L2 号</translation>
    </message>
    <message>
        <source>Grow the World</source>
        <translation>扩大世界</translation>
    </message>
    <message>
        <source>Grow the world</source>
        <translation>扩大世界</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>%1, following a cluster</source>
        <translation>%1，正在跟随团簇</translation>
    </message>
    <message>
        <source>gliding for %L1 more steps</source>
        <translation>渐变中，还有 %L1 步</translation>
    </message>
    <message>
        <source>More particles crowd the world. At %1 px it would be as dense as before.</source>
        <translation>粒子增多使世界变得拥挤。在 %1 px 时密度与之前相同。</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::RuleCommands</name>
    <message>
        <source>New Seed and Rules</source>
        <translation>新种子和规则</translation>
    </message>
    <message>
        <source>Restart with a random seed and the rules that it gives</source>
        <translation>用随机种子及其给出的规则重新开始</translation>
    </message>
    <message>
        <source>Randomize Rules</source>
        <translation>随机规则</translation>
    </message>
    <message>
        <source>Draw every cell afresh</source>
        <translation>重新随机生成每个单元格</translation>
    </message>
    <message>
        <source>Glide to Random Rules</source>
        <translation>渐变到随机规则</translation>
    </message>
    <message>
        <source>Change to a random table bit by bit</source>
        <translation>逐步变为一张随机的表</translation>
    </message>
    <message>
        <source>Glide To…</source>
        <translation>渐变到…</translation>
    </message>
    <message>
        <source>Choose a table, and the steps that it takes to get there</source>
        <translation>选择一张表，以及到达它所需的步数</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Random rules</source>
        <translation>随机规则</translation>
    </message>
    <message>
        <source>These rules, negated</source>
        <translation>当前规则取反</translation>
    </message>
    <message>
        <source>These rules, transposed</source>
        <translation>当前规则转置</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>The rules of %1</source>
        <translation>%1 的规则</translation>
    </message>
    <message>
        <source>The rules in a file…</source>
        <translation>文件中的规则…</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The table at the end. It must have as many species as this one.</source>
        <translation>最终的表。物种数必须与当前的表相同。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>How long the glide takes.</source>
        <translation>渐变持续多久。</translation>
    </message>
    <message>
        <source>The glide was not begun.</source>
        <translation>渐变未开始。</translation>
    </message>
    <message>
        <source>%1: it has no rules for %2 species</source>
        <translation>%1：其中没有 %2 个物种的规则</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::SpeciesEdits</name>
    <message>
        <source>Rename a species</source>
        <translation>重命名物种</translation>
    </message>
    <message>
        <source>Recolour a species</source>
        <translation>更改物种颜色</translation>
    </message>
</context>
<context>
    <name>lifebench::particles::SpeciesPanel</name>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Choose a colour for the selected species.</source>
        <translation>为所选物种选择颜色。</translation>
    </message>
    <message>
        <source>Palette&apos;s Colours</source>
        <translation>调色板颜色</translation>
    </message>
    <message>
        <source>Forget the colours that were chosen for single species.</source>
        <translation>清除为单个物种选择的颜色。</translation>
    </message>
    <message>
        <source>Use the palette&apos;s colours</source>
        <translation>使用调色板的颜色</translation>
    </message>
    <message>
        <source>Random Mix</source>
        <translation>随机混合</translation>
    </message>
    <message>
        <source>Forget the starting counts, and draw each particle&apos;s species at random.</source>
        <translation>清除初始数量，随机决定每个粒子的物种。</translation>
    </message>
    <message>
        <source>Mix the species at random</source>
        <translation>随机混合物种</translation>
    </message>
    <message>
        <source>Change a starting count</source>
        <translation>更改初始数量</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>On average: each particle&apos;s species is drawn at random.</source>
        <translation>平均值：每个粒子的物种是随机决定的。</translation>
    </message>
    <message>
        <source>Double-click a name, a mass or a starting count to change it. A new count restarts the run.</source>
        <translation>双击名称、质量或初始数量即可更改。新的数量会重新开始运行。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Change a mass</source>
        <translation>更改质量</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>质量</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::CityEditor</name>
    <message>
        <source>The cities were not read.</source>
        <translation>未能读取城市。</translation>
    </message>
    <message>
        <source>Open Cities…</source>
        <translation>打开城市…</translation>
    </message>
    <message>
        <source>Take the cities from a TSPLIB file, or from a table of x and y.</source>
        <translation>从 TSPLIB 文件或含 x 和 y 的表格中读取城市。</translation>
    </message>
    <message>
        <source>Random Cities</source>
        <translation>随机城市</translation>
    </message>
    <message>
        <source>Go back to cities that are drawn from the instance.</source>
        <translation>恢复为由实例随机生成的城市。</translation>
    </message>
    <message>
        <source>Open Cities</source>
        <translation>打开城市</translation>
    </message>
    <message>
        <source>Draw the cities</source>
        <translation>随机生成城市</translation>
    </message>
    <message>
        <source>Open cities</source>
        <translation>打开城市</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>移动城市</translation>
    </message>
    <message>
        <source>Remove a city</source>
        <translation>删除城市</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>添加城市</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::GeneRows</name>
    <message>
        <source>Share of ones</source>
        <translation>1 的比例</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>Genes; a light cell is a one</source>
        <translation>基因；浅色单元格表示 1</translation>
    </message>
    <message>
        <source>Genes; lighter is higher</source>
        <translation>基因；越亮值越高</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::PopulationDots</name>
    <message>
        <source>Lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Lighter is fitter. The ellipses show where the next children are drawn</source>
        <translation>越亮越适应。椭圆表示下一批子代的抽取范围</translation>
    </message>
    <message>
        <source>Lighter is fitter</source>
        <translation>越亮适应度越高</translation>
    </message>
    <message>
        <source>Lighter is fitter, with the other genes at %1</source>
        <translation>越亮适应度越高，其他基因取 %1</translation>
    </message>
    <message>
        <source>Lighter is fitter, with the other genes in the middle of their ranges</source>
        <translation>越亮越适应，其他基因取各自范围的中点</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::ProblemsView</name>
    <message>
        <source>The population</source>
        <translation>种群</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>个体</translation>
    </message>
    <message>
        <source>%L1 evaluations</source>
        <translation>%L1 次评估</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>solved at %L1</source>
        <translation>第 %L1 次评估时解出</translation>
    </message>
    <message>
        <source>%1 solves it</source>
        <translation>达到 %1 即解出</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
    </message>
    <message>
        <source>1 evaluation</source>
        <translation>1 次评估</translation>
    </message>
    <message>
        <source>hypervolume %1</source>
        <translation>超体积 %1</translation>
    </message>
    <message>
        <source>lowest cost %1</source>
        <translation>最低成本 %1</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::SackPicture</name>
    <message>
        <source>In the sack: too heavy, with a weight of %L2 where %L3 fits. Its value of %L1 is lost</source>
        <translation>背包内：太重，重量 %L2，容量 %L3。其价值 %L1 作废</translation>
    </message>
    <message>
        <source>In the sack: a value of %L1, with a weight of %L2 where %L3 fits</source>
        <translation>背包内：价值 %L1，重量 %L2，容量 %L3</translation>
    </message>
    <message>
        <source>Left out. The more of the population pack an item, the yellower it is</source>
        <translation>未装入。种群中装某件物品的个体越多，它就越黄</translation>
    </message>
</context>
<context>
    <name>lifebench::problems::SolutionInspector</name>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Whom to show, with the best at 1. A click in the picture also chooses.</source>
        <translation>要显示哪个个体，1 为最佳。也可以在图中单击来选择。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>The genes of this individual, from x1 onwards.</source>
        <translation>此个体的基因，从 x1 开始。</translation>
    </message>
    <message>
        <source>Individual %1, born in generation %L2, has fitness %3.</source>
        <translation>个体 %1 生于第 %L2 代，适应度为 %3。</translation>
    </message>
    <message>
        <source>Its parent %1 had fitness %2.</source>
        <translation>其亲本 %1 的适应度为 %2。</translation>
    </message>
    <message>
        <source>It has no parents.</source>
        <translation>它没有亲本。</translation>
    </message>
    <message>
        <source>none (unfit)</source>
        <translation>无（不合格）</translation>
    </message>
    <message>
        <source>Individual %1, born in generation %L2, costs %3.</source>
        <translation>个体 %1，生于第 %L2 代，成本为 %3。</translation>
    </message>
    <message>
        <source>Its parent %1 cost %2.</source>
        <translation>其亲本 %1 的成本为 %2。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::AtlasFigures</name>
    <message>
        <source>Random control of “%1”</source>
        <translation>“%1”的随机对照</translation>
    </message>
    <message>
        <source>Atlas of “%1”</source>
        <translation>“%1”的图谱</translation>
    </message>
    <message>
        <source>After %L1 evaluations, the coverage is %L2% and the QD score %L3.</source>
        <translation>经过 %L1 次评估，覆盖率为 %L2%，QD 得分为 %L3。</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>Atlas, steered</source>
        <translation>图谱（有引导）</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图谱</translation>
    </message>
    <message>
        <source>Random control</source>
        <translation>随机对照</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>QD score</source>
        <translation>QD 得分</translation>
    </message>
    <message>
        <source>The QD score adds %1 to each fitness.</source>
        <translation>QD 得分给每个适应度加上 %1。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::AtlasTools</name>
    <message>
        <source>Aim at Selection</source>
        <translation>瞄准所选区域</translation>
    </message>
    <message>
        <source>Drag over some cells, and parents will come from those or the nearest.</source>
        <translation>拖选一些格子，亲本将来自这些格子或最近的格子。</translation>
    </message>
    <message>
        <source>Aim Everywhere</source>
        <translation>瞄准全部</translation>
    </message>
    <message>
        <source>Parents come from all filled cells again.</source>
        <translation>亲本重新来自所有已填的格子。</translation>
    </message>
    <message>
        <source>Add Mine</source>
        <translation>加入我的</translation>
    </message>
    <message>
        <source>Let the table or body in the main window compete for its cell.</source>
        <translation>让主窗口中的表或身体竞争它所在的格子。</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>从文件加入…</translation>
    </message>
    <message>
        <source>Let the table or the bodies in a file compete for their cells.</source>
        <translation>让文件中的表或身体竞争各自的格子。</translation>
    </message>
    <message>
        <source>It was not added.</source>
        <translation>未能加入。</translation>
    </message>
    <message>
        <source>Add to the Atlas</source>
        <translation>加入图谱</translation>
    </message>
    <message>
        <source>%1: it holds nothing of the kind that this atlas is made of</source>
        <translation>%1：其中没有此图谱所需的那类内容</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
</context>
<context>
    <name>lifebench::search::DiscoverWindow</name>
    <message>
        <source>More Options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Show every option of the search.</source>
        <translation>显示搜索的所有选项。</translation>
    </message>
    <message>
        <source>Run the random control too</source>
        <translation>同时运行随机对照</translation>
    </message>
    <message>
        <source>Discover – Lifebench</source>
        <translation>发现 – Lifebench</translation>
    </message>
    <message>
        <source>The best of many tables</source>
        <translation>众多规则表中的最佳者</translation>
    </message>
    <message>
        <source>An atlas of every kind</source>
        <translation>包含各种类型的图谱</translation>
    </message>
    <message>
        <source>The results could not be autosaved, so save them yourself.</source>
        <translation>无法自动保存结果，请手动保存。</translation>
    </message>
    <message>
        <source>The search has stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>寻找</translation>
    </message>
    <message>
        <source>A ranked list of the best finds, or a map that keeps the best of each kind.</source>
        <translation>最佳发现的排名，或保留每种类型最佳者的地图。</translation>
    </message>
    <message>
        <source>Puts as many random genomes into a second grid, which doubles the time.</source>
        <translation>把同样多的随机基因组放入第二个网格，耗时加倍。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Begin a new round, or stop this one and keep what it has found.</source>
        <translation>开始新的一轮，或停止本轮并保留已找到的结果。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Go on with the round on show.</source>
        <translation>继续当前显示的这一轮。</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Write a table, and a file for each find.</source>
        <translation>写出一张表，并为每个发现写一个文件。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Save a picture of the results.</source>
        <translation>保存结果的图片。</translation>
    </message>
    <message>
        <source>Poster…</source>
        <translation>海报…</translation>
    </message>
    <message>
        <source>Heat Map…</source>
        <translation>热图…</translation>
    </message>
    <message>
        <source>Chart…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一轮</translation>
    </message>
    <message>
        <source>Show the round before this one.</source>
        <translation>显示上一轮。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Show the results of any round.</source>
        <translation>显示任意一轮的结果。</translation>
    </message>
    <message>
        <source>The search was not started.</source>
        <translation>搜索未能开始。</translation>
    </message>
    <message>
        <source>random tables</source>
        <translation>随机的表</translation>
    </message>
    <message>
        <source>like “%1”</source>
        <translation>类似“%1”</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>It was not opened.</source>
        <translation>未能打开。</translation>
    </message>
    <message>
        <source>Unsaved Results</source>
        <translation>未保存的结果</translation>
    </message>
    <message>
        <source>The results of a search are not saved. Drop them? Cancel shows them again.</source>
        <translation>搜索结果尚未保存。要丢弃吗？取消则重新显示。</translation>
    </message>
    <message>
        <source>Choose two axes and press Start. Each cell of the map keeps the best of its kind, and the cells are bred from each other.</source>
        <translation>选择两条轴并按“开始”。地图的每个格子保留同类中的最佳者，各格子互相繁育。</translation>
    </message>
    <message>
        <source>Press Start to try many rule tables in the world of the main window. The best appear here, and a click replays one.</source>
        <translation>按“开始”，在主窗口的世界中尝试大量规则表。最好的会显示在这里，点击即可重放。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go On to %L1</source>
        <translation>继续到 %L1</translation>
    </message>
    <message>
        <source>Confirm the Finalists</source>
        <translation>确认入围者</translation>
    </message>
    <message>
        <source>%L1 of %L2 tables, in %L3 s.</source>
        <translation>已完成 %L1／%L2 张规则表，用时 %L3 秒。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Gallery</name>
    <message>
        <source>The best finds</source>
        <translation>最佳发现</translation>
    </message>
    <message>
        <source>%L1.  %L2, unconfirmed</source>
        <translation>%L1.  %L2（未确认）</translation>
    </message>
    <message>
        <source>%L1.  score %L2</source>
        <translation>%L1.  得分 %L2</translation>
    </message>
    <message>
        <source>Cohesion %L1, speed in band %L2, structure %L3, travel %L4. Click to replay.</source>
        <translation>凝聚度 %L1，速度达标 %L2，结构 %L3，移动 %L4。点击以重放。</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
    </message>
    <message>
        <source>did not last</source>
        <translation>未能持续</translation>
    </message>
    <message>
        <source>overtaken</source>
        <translation>已被超越</translation>
    </message>
</context>
<context>
    <name>lifebench::search::OptionForm</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Player</name>
    <message>
        <source>More Like This</source>
        <translation>寻找相似</translation>
    </message>
    <message>
        <source>Large dots are kept, and the largest is playing. Click any dot.</source>
        <translation>大点是保留项，最大的正在播放。可点击任意一点。</translation>
    </message>
    <message>
        <source>Use This Table</source>
        <translation>使用此规则表</translation>
    </message>
    <message>
        <source>Return to the main window, with this table in the world at its full size.</source>
        <translation>返回主窗口，在完整大小的世界中使用此规则表。</translation>
    </message>
    <message>
        <source>All tables, by speed and merit</source>
        <translation>所有规则表，按速度和优度分布</translation>
    </message>
    <message>
        <source>Coverage and QD score</source>
        <translation>覆盖率和 QD 得分</translation>
    </message>
    <message>
        <source>%1. Click to open it.</source>
        <translation>%1。点击即可打开。</translation>
    </message>
    <message>
        <source>Grow the world</source>
        <translation>扩大世界</translation>
    </message>
    <message>
        <source>%1, step %L2</source>
        <translation>%1，第 %L2 步</translation>
    </message>
    <message>
        <source>Try small mutations of the table that is playing.</source>
        <translation>尝试正在播放的规则表的小幅突变。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Poster</name>
    <message>
        <source>%1 The number in each cell is its %2.</source>
        <translation>%1每个格子中的数字是其%2。</translation>
    </message>
    <message>
        <source>a poster&apos;s name must end in .png or .pdf</source>
        <translation>海报名必须以 .png 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>the poster could not be encoded</source>
        <translation>无法编码海报</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Preview</name>
    <message>
        <source>The find that is pointed at</source>
        <translation>所指的发现</translation>
    </message>
    <message>
        <source>Point at a picture to play it.</source>
        <translation>指向一幅图即可播放。</translation>
    </message>
    <message>
        <source>A picture could not be drawn.</source>
        <translation>无法绘制图片。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::RoundExports</name>
    <message>
        <source>Choose a Folder for the Results</source>
        <translation>为结果选择文件夹</translation>
    </message>
    <message>
        <source>The results were not saved.</source>
        <translation>未能保存结果。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Export Poster</source>
        <translation>导出海报</translation>
    </message>
    <message>
        <source>Drawing the poster…</source>
        <translation>正在绘制海报…</translation>
    </message>
    <message>
        <source>The poster was not exported.</source>
        <translation>海报未导出。</translation>
    </message>
</context>
<context>
    <name>lifebench::search::Scatter</name>
    <message>
        <source>Rank %L1, score %L2</source>
        <translation>第 %L1 名，得分 %L2</translation>
    </message>
    <message>
        <source>Merit</source>
        <translation>优度</translation>
    </message>
    <message>
        <source>Mean speed (px/step)</source>
        <translation>平均速度（px/步）</translation>
    </message>
</context>
<context>
    <name>lifebench::search::SearchRunner</name>
    <message>
        <source>Yours scores %1, and does not beat the one in column %2, row %3.</source>
        <translation>你的得分为 %1，未胜过第 %2 列第 %3 行的那个。</translation>
    </message>
    <message>
        <source>Yours scores %1, and takes the cell in column %2, row %3.</source>
        <translation>你的得分为 %1，占据了第 %2 列第 %3 行的格子。</translation>
    </message>
    <message>
        <source>Yours takes no cell, because it breaks or does not last.</source>
        <translation>你的未占据任何格子，因为它会散架或不能持久。</translation>
    </message>
    <message>
        <source>The tables could not be ranked.</source>
        <translation>无法对规则表排名。</translation>
    </message>
</context>
</TS>
