### Trax in Japanese, written by a model. docs/contributing/extending.md says how to correct it.

## The language itself, and what the page says before it has started or when it cannot.
## The build copies these, so they must be plain text on one line.

language-name = 日本語
boot-loading = トラックスを読みこんでいます…
boot-failed = トラックスを読みこめませんでした。ネットの接続をたしかめて、もう一度ためしてください。
boot-old = ブラウザが古いため、トラックスを動かせません。更新するか、別のブラウザを使ってください。
boot-crashed = すみません、エラーでトラックスが止まりました。
boot-reload = 読みこみ直す

## Buttons and parts of the page

new = 新しく
undo = もどす
redo = すすむ
undone = 手をもどしました。
redone = 手をすすめました。
rules = ルール
settings = 設定
home = ホーム
play = あそぶ
close = とじる
back = もどる
fit = 全体
play-again = もう一度あそぶ
board = 盤面。矢印キーでマスをえらび、スペースでタイルをかえ、エンターで置きます。ページダウンで次の線へうつり、ピリオドとカンマで線をたどります。はてなキーで今のようすを読み上げます。
announcements = 盤面の動き
moves = 棋譜
type-a-move = 手を入力
shape-name =
    { $shape ->
        [cross] プラス
        [slash] スラッシュ
       *[backslash] バックスラッシュ
    }
player =
    { $colour ->
        [white] 白
       *[black] 黒
    }
on-turn = 手番
winner = 勝ち

## The first screen

tagline-loop = ループを作ろう。
tagline-line = ラインでも勝ち。
tap-to-play-computer = タイルをタップして、コンピューターと対戦
tap-to-start = タイルをタップしてスタート
two-players = ふたりであそぶ
continue-game = つづきからあそぶ
about-friends = この画面でも、はなれていても
pick-either = すきなほうをえらんでください。
two-ways-to-win = 勝ち方は2つ
a-loop = ループ
in-your-colour = 自分の色で輪を作る
a-line = ビクトリーライン

## The status

how-to-start = タイルのとなりのマスをえらびましょう。
how-to-point = 線をのばしたい向きに合わせて、クリックします。
how-to-use-keys = スペースでタイルをかえ、Enterで置きます。
how-to-write-a-move = 手は、B1+、B1/、B1\ のように、列・行・形の順に書きます。
pick-a-tile = タイルをえらぶ
hold-to-try = 長おしすると、ためせます。
not-allowed = 置けません
both-complete = 白と黒が同時に完成したので、その手を打った人の勝ちです。
only-trying = 今は、ためしに置いているだけです。
you-win = あなたの勝ち！
you-lose = 今回は負けです
it-is-a-draw = 引き分けです
where-it-went-wrong = 負けたわけを見る
share-result = 結果を共有
share-picture = 画像つきで共有
result-copied = コピーしました。メッセージにはりつけてください。
try-level = レベル{ $level }にちょうせん
i-beat = レベル{ $level }のコンピューターに勝ちました！
levels-beaten = クリアしたレベル：10のうち{ $beaten }
not-on-ladder = さいしょのタイルから自分で打って勝つと、そのレベルはクリアになります。
frame-is-fixed = 4つのふちが決まりました

## Who plays

you = あなた
person = ここにいる人
add-name = 名前を入力
friend = 友だち
friend-by-links = 友だち（リンク対戦）
by-links = リンク対戦
swap-colours = 色を入れかえる
computer = CPU
play-a-friend = 友だちと対戦
play-the-computer = コンピューターと対戦
player-of =
    { $colour ->
        [white] 白のプレイヤー
       *[black] 黒のプレイヤー
    }
who-plays =
    { $colour ->
        [white] 白はだれにしますか？
       *[black] 黒はだれにしますか？
    }
person-or-level = あなたや友だち、またはコンピューター
for-next-game = このゲームは終わりました。つぎのゲームから変わります。
thinking-time = 「本気」のときに1手を考える時間
ponder = こちらの番にも考えさせる
done = 決定

## The computer

computer-starts = コンピューターが先手
you-play =
    { $colour ->
        [white] あなたは白です。
       *[black] あなたは黒です。
    }
computer-plays-itself = コンピューターどうしの対戦です。
your-turn =
    { $colour ->
        [white] あなた（白）の番です
       *[black] あなた（黒）の番です
    }
computers-turn = コンピューターの番です
enter-it-afterwards = 相手が打つまで待ってください。
let-it-move-first = 相手が打つのを待つか、「もどす」をおしてください。
pause = 一時停止
paused = コンピューターは一時停止中です。
play-on = ここからつづける
computer-loading = コンピューターのじゅんび中です。
computer-stopped = コンピューターが止まりました
restarting = 動かし直しています。ゲームはのこっています。
computer-failed = コンピューターが動きません
game-is-kept = ゲームはのこっています。ネットの接続をたしかめて、もう一度ためしてください。
try-again = もう一度

## A new game

new-game = 新しいゲーム
variant = 盤の種類
who-starts = 先手
when-no-moves = 打てる手がなくなったら
no-moves-rule =
    { $rule ->
        [draw] 引き分け
       *[last-loses] 最後に打った人の負け
    }
start = スタート

## Studying

more = その他
this-game = このゲーム
variation = 変化
to-start = 最初へ
previous-move = 前の手
next-move = 次の手
to-end = 最後へ
play-back = 再生
stop-playback = 再生を止める
promote = メインの手順にする
delete-variation = この変化を消す
delete-from-here = ここから先を消す
promoted = メインの手順にしました。
moves-deleted = 手を消しました。
comment-on-game = ゲームへのコメント
comment-too-long = コメントが長すぎて、ここでは直せません。ゲームのファイルには全文が入っています。
comment-limit = コメントは{ $limit }文字までです。
title = タイトル
name-of =
    { $colour ->
        [white] 白の名前
       *[black] 黒の名前
    }
result = 結果
resign = こうさん
resigns =
    { $colour ->
        [white] 白がこうさん
       *[black] 黒がこうさん
    }
agree-a-draw = 引き分けにする
reopen = 結果を取り消す
game-ended = ゲームは終わりました。
game-reopened = ゲームをつづけます。
revert = 元にもどす
dismiss = とじる

## The library

games = きろく
open-a-file = ファイルを開く
about-files = このページや、ほかのTraxソフトのファイル
export-all = すべて書き出す
about-exporting = ゲームと学習の記録を1つのファイルに
no-games-yet = あそんだゲームは、すべてここにのこります。ファイルをページにドロップして開くこともできます。
paste-a-game = 棋譜やリンクをはりつける
about-pasting = メッセージやサイトにある棋譜
open-pasted = 開く
unfinished = とちゅう
rename = 名前変更
delete = 消す
bin = ごみ箱
about-bin = 消したゲームは、30日間ここにのこります。ごみ箱を空にするまでは、保存スペースを使います。
about-bin-way = 消したゲームを30日間のこします
empty-the-bin = ごみ箱を空にする
sure-to-empty-bin = ごみ箱のゲームをすべて消しますか？ もとにはもどせません。
delete-for-good = 消す
keep-them = のこす
restore = 元にもどす
cannot-save = 保存できません。ブラウザの保存スペースがいっぱいか、使えない設定になっています。
make-room = ごみ箱を開く
download = ダウンロード
game-set-aside = こわれているか、新しいバージョンで保存されたゲームがあります。データはのこしてありますが、ここでは開けません。
kept-as-copy = 別のタブでもこのゲームが変更されました。どちらも「きろく」にのこしてあります。
copy-kept = 変更は、このゲームのコピーとして「きろく」に保存しました。
deleted-elsewhere = このゲームは別のタブで消されました。「きろく」のごみ箱に入っています。
not-persistent = 長い間あそばないと、ブラウザがきろくを消すことがあります。「すべて書き出す」でコピーをのこせます。
progress-added = レッスンとパズルのきろくも追加しました。

## Sharing

share = 共有
link = リンク
about-links = リンクに入るのは手順だけで、名前・コメント・変化は入りません。友だちは、次の手を打ってリンクを送り返せます。
link-holds = 送るはんい
whole-game = ゲーム全体
up-to-here = ここまでの手
send-link = リンクを送る
copy-link = リンクをコピー
send-your-move = 打った手を送る
send-the-result = 結果を送る
take-back-my-move = 自分の手を取り消す
move-taken-back = 手を取り消しました。リンクで相手に知らせましょう。
offer-a-draw = 引き分けを申しこむ
offer-is-ready = つぎのリンクで引き分けを申しこみます。
send-the-offer = 申しこみを送る
send-the-change = 変更を送る
send-again = もう一度送る
friend-offers-draw = 相手が引き分けを申しこんでいます。受けるか、つぎの手を打ってください。
waiting-for-link = 友だちからのリンクを待っています。
link-copied = リンクをコピーしました。
copy-it-yourself = 上のらんからリンクをコピーしてください。
link-diverges = リンクの手順があなたのゲームとちがうので、変化として開きました。
link-takes-back = 友だちが手順をかえました。前の手順は、変化としてのこしてあります。
link-is-earlier = あなたのゲームは、このリンクより先まで進んでいます。
save-as = 保存
export = 書き出す
game-file = 棋譜（.trx）
png-picture = PNG
svg-picture = SVG

## Opening

choose-a-game = ゲームをえらぶ
reading = 読みこみ中…
add-all = すべて追加
no-room-for-more = ブラウザにこれ以上保存できませんでした。
open-as-unlimited = 「わくなし」で開く
read-as = 盤の種類が書かれていないときは
read-as-unlimited = 盤の種類が書かれておらず、8 × 8におさまらないので、「わくなし」で読みこみました。
cannot-open-file = ファイルを開けません
cannot-open-link = リンクを開けません
cannot-open-text = テキストを開けません
file-unavailable = ブラウザで読みこめませんでした。
reader-failed = 読みこみが止まりました。ネットの接続をたしかめて、もう一度ためしてください。

## Settings

language = 言語
language-failed = その言語を読みこめませんでした。ネットの接続をたしかめてください。
theme = テーマ
automatic = 自動
light = ライト
dark = ダーク
sound = 音
while-playing = 対戦中
move-box = 座標を表示して、手を文字で入力する
unofficial = トラックス（Trax）はデイビッド・スミスさんが考えたゲームで、その名前は商標です。これは非公式版です。

## How to play

how-to-play = あそび方
more-rules = くわしいルールと打ち方
special-rules = このゲームだけの特別ルール
last-to-move-loses = 打てる手がなくなったら、最後に打った人の負けです。
help-title-laying = タイルを置く
help-text-laying = かわりばんこに、タイルを1まいずつ、ほかのタイルのとなりに置きます。白い線は白に、黒い線は黒につなげます。どちらの色をのばしてもかまいません。
help-title-forced = 連鎖（れんさ）
help-text-forced = 空いたマスに同じ色の線が2本入ると、合うタイルは1つだけです。そのタイルは、同じ番のうちに自動で置かれます。これが連鎖で、何まいもつづくことがあります。金色の点は、直前の手で連鎖したタイルのしるしです。
help-title-loop = ループで勝つ
help-text-loop = 自分の色の線でループ（輪）を作れば勝ちです。大きさや形は自由です。
help-title-line = ビクトリーラインで勝つ
help-text-line = 自分の色の線で、はしから反対のはしまで、たてか横に8マス分つなげば勝ちです。とちゅうで曲がってもかまいませんが、線の先は両方とも外向きにします。
help-title-frame = 動くわく
help-text-frame = タイルをならべられるのは、たて8マス、横8マスまでです。わくの場所は、はじめは決まっていません。8マス分ならぶと、ふちがあらわれます。あとどれだけ広げられるかは、プレイヤー名の下に出ます。
help-title-third-track = 3本はだめ
help-text-third-track = 1つのマスに同じ色の線が3本入る手は打てません。連鎖でそうなるときも同じです。
help-title-ending = 勝ち負け
help-text-ending = だれがタイルを置いても、白のループやビクトリーラインができれば白の勝ち、黒なら黒の勝ちです。両方が同時にできたら、その手を打った人の勝ちです。打てる手がなくなったら引き分けです。
help-title-gaps = 箱入りのゲームを持っている人へ
help-text-gaps = チェコ版の説明書に書かれていない次の4つは、トラックスの標準ルールに合わせています。1つのマスに同じ色の3本目の線を入れる手は打てません。ビクトリーラインの先は、両方とも外向きにします。両方の色が同時に完成したら、その手を打った人の勝ちです。打てる手がなくなったら引き分けです。
help-title-controls = そうさのしかた
help-text-controls = マウスでは、線をのばしたい向きに合わせてクリックします。指では、マスをタップしてから、カードかタイルをタップします。カードの「+2」は、2まい連鎖するという意味です。キーボードでは、上か下のキーでカーソルを出し、矢印キーで動かし、スペースでタイルをかえて、Enterで置きます。B1/ のように手を入力することもできます。
help-title-listening = スクリーンリーダーであそぶ
help-text-listening = 打った手は、連鎖やアタックといっしょに読み上げられます。カーソルのあるマスも読み上げられます。ページダウンとページアップで、自分の色から順に、線から線へうつります。ピリオドとカンマで線をたどります。はてなキーで今のようすがわかります。「スラッシュ」のタイルは上と左、下と右をつなぎ、「バックスラッシュ」は上と右、下と左をつなぎます。

## Lists

list-separator = { "、" }
and-separator = { "と" }
full-stop = { "。" }

## How the game stands

lay-first-tile =
    { $colour ->
        [white] 白が1まい目を置きます
       *[black] 黒が1まい目を置きます
    }
to-move =
    { $colour ->
        [white] 白の番です
       *[black] 黒の番です
    }
thinking =
    { $colour ->
        [white] 白が考えています
       *[black] 黒が考えています
    }
level = レベル{ $level }
named-level =
    { $level ->
        [1] { $level } · はじめて
        [2] { $level } · やさしい
        [3] { $level } · のんびり
        [4] { $level } · しっかり
        [5] { $level } · くせもの
        [6] { $level } · 手ごわい
        [7] { $level } · 強い
        [8] { $level } · 達人
        [9] { $level } · 名人
       *[10] { $level } · 本気
    }
played =
    { $forced ->
        [0] 直前の手は{ $played }です。
       *[other] { $played }で{ $forced }まい連鎖しました。
    }
forced = 今の手で{ $forced }まい連鎖しました。
would-force =
    { $forced ->
        [0] { $aimed }では連鎖しません。
       *[other] { $aimed }なら{ $forced }まい連鎖します。
    }
frame-fixed =
    { $axis ->
        [across] 左右のふちが決まりました。
       *[down] 上下のふちが決まりました。
    }
result-win =
    { $colour ->
        [white]
            { $reason ->
                [loop] ループで白の勝ち
                [line] ビクトリーラインで白の勝ち
                [no-moves] 打てる手がなくなり、白の勝ち
                [resignation] 黒がこうさんして、白の勝ち
                [agreement] 話し合いで白の勝ち
               *[time] 黒の時間切れで、白の勝ち
            }
       *[black]
            { $reason ->
                [loop] ループで黒の勝ち
                [line] ビクトリーラインで黒の勝ち
                [no-moves] 打てる手がなくなり、黒の勝ち
                [resignation] 白がこうさんして、黒の勝ち
                [agreement] 話し合いで黒の勝ち
               *[time] 白の時間切れで、黒の勝ち
            }
    }
result-draw =
    { $reason ->
        [loop] ループで引き分け
        [line] ビクトリーラインで引き分け
        [no-moves] 打てる手がなくなり、引き分け
        [resignation] こうさんで引き分け
        [agreement] 話し合いで引き分け
       *[time] 時間切れで引き分け
    }
move-count = { $moves }手
game-length = { move-count }、タイル{ $tiles }まい。
completed-for-opponent =
    { $colour ->
        [white] 白が自分で、黒の線を完成させてしまいました。
       *[black] 黒が自分で、白の線を完成させてしまいました。
    }
room-left = あと横に{ $columns }マス、たてに{ $rows }マス
comment-on = { $number }手目 { $played } へのコメント

## Variants. $size is the frame’s side in tiles, and $length the shortest line that wins.

across-lines = たてか横に{ $length }マス分
variant-name-framed = { $size } × { $size }
variant-name-framed-loops = ループトラックス { $size } × { $size }
variant-name-unlimited = わくなし
variant-name-loops = ループトラックス
variant-note-boxed = 箱入りのゲームと同じで、たても横も8マスまでです。
variant-note-framed = たても横も{ $size }マスまで。ビクトリーラインは{ $length }マス分です。
variant-note-framed-loops = たても横も{ $size }マスまで。勝てるのはループだけです。
variant-note-unlimited = わくはありません。ビクトリーラインは、はしからはしまで{ $length }マス分以上です。
variant-note-loops = わくはありません。勝てるのはループだけです。

## Why a move is refused

not-a-move = 「{ $text }」は手として読めません
cannot-play = { $number }手目の「{ $text }」は打てません
refusal-game-over = ゲームは終わっています。
refusal-not-a-first-move = 最初の手は @0+ か @0/ です。
refusal-occupied = そこにはもうタイルがあります。
refusal-not-touching = ほかのタイルと辺がくっつくように置いてください。
refusal-mismatch = そのタイルでは、白い線と黒い線がつながってしまいます。
refusal-frame-full =
    { $axis ->
        [across] わくの外には置けません。もう横に{ $size }マスならんでいます。
       *[down] わくの外には置けません。もうたてに{ $size }マスならんでいます。
    }
refusal-size-limit =
    { $axis ->
        [across] 横にならべられるのは{ $size }マスまでです。
       *[down] たてにならべられるのは{ $size }マスまでです。
    }
refusal-three-tracks =
    { $colour ->
        [white] { $cell }に白い線が3本入り、合うタイルがなくなってしまいます。
       *[black] { $cell }に黒い線が3本入り、合うタイルがなくなってしまいます。
    }

## Dates and numbers of games in the library

day =
    { $month ->
        [1] { $year }年1月{ $day }日
        [2] { $year }年2月{ $day }日
        [3] { $year }年3月{ $day }日
        [4] { $year }年4月{ $day }日
        [5] { $year }年5月{ $day }日
        [6] { $year }年6月{ $day }日
        [7] { $year }年7月{ $day }日
        [8] { $year }年8月{ $day }日
        [9] { $year }年9月{ $day }日
        [10] { $year }年10月{ $day }日
        [11] { $year }年11月{ $day }日
       *[12] { $year }年12月{ $day }日
    }
games-found = ゲームが{ $games }件あります。
games-unreadable = { $games }件は読みこめません。
games-added = ゲームを{ $games }件追加しました。
games-updated = { $games }件を新しい内容にしました。
games-known = { $games }件はもう入っていました。
games-deleted = ゲームを{ $games }件消しました。

## Why a file, a link or a pasted text cannot be opened

place = { $parts }：
place-line = { $line }行目
place-move = { $number }手目
place-text = 「{ $text }」
misspelt = { $line }行目：「{ $written }」はコメントとして読みました。「{ $meant }」のまちがいではありませんか？
cause-no-game = ゲームが入っていません。
cause-several-games = ゲームが2つ以上入っています。1つの盤に出せるのは1つだけです。
cause-binary = テキストではありません。
cause-too-large = 開けるファイルは{ $megabytes } MBまでです。
cause-too-many-games = 1つのファイルに入るゲームは{ $most }件までです。
cause-too-many-moves = 1つのゲームは、変化もふくめて{ $most }手までです。
cause-too-deep = 変化の枝分かれは、深さ{ $most }までです。
cause-newer-version = 新しいバージョンで作られています。ページを読みこみ直して、もう一度ためしてください。
cause-unknown-variant = その種類のゲームは、ここではあそべません。
cause-old-shape = 古い書き方の棋譜ですが、その文字はマスに入る線と合いません。
cause-wrong-number = 番号が順番どおりではありません。手がぬけているか、重なっています。
cause-ambiguous = 手なのかコメントなのかわかりません。行を分けるか、中かっこでかこんでください。
cause-unclosed = かっこがとじていません。
cause-malformed = 読み取れない書き方です。
cause-link-cut-short = リンクがとちゅうで切れています。全部を送り直してもらってください。
cause-link-altered = リンクが書きかわっています。もう一度送ってもらってください。
cause-link-too-large = 中身が大きすぎて、研究として開けません。

## Hints, warnings, review and analysis. $moves counts only the winner’s moves.

advice-attacks = アタック
advice-mark-attacks = アタックにしるしをつける
advice-attacks-for = しるしを見せる人
advice-no-attack-yet = 今はアタックがありません。あれば、しるしが出ます。
advice-nobody = なし
advice-both = ふたりとも
advice-hint = ヒント
advice-looking = いい手をさがしています…
advice-show-the-move = 手を見る
advice-play-it = この手を打つ
advice-guard = すぐ負ける手を打つ前に知らせる
advice-that-move-loses = あぶない！ その手は負けます
advice-choose-another = えらび直す
advice-play-anyway = このまま打つ
advice-coach = コーチ
advice-review = ふり返り
advice-reviewing = 1手ずつ調べています…
advice-graph = どちらが有利だったかのグラフ
advice-from-move = 手数
advice-turning-points = 勝負の分かれ目
advice-show-why = わけを見る
advice-better-move = もっといい手
advice-try-again = もう一度
advice-what-could-follow = たとえば、こう進みます
advice-better-way = コンピューターならこう打ちます
advice-return = ゲームにもどる
advice-only-a-preview = ためしに表示中
advice-level = いい勝負です
advice-attack =
    { $colour ->
        [white] 白が{ $cells }でアタックしています。
       *[black] 黒が{ $cells }でアタックしています。
    }
advice-marked-attack =
    { $colour ->
        [white] 白のアタックです。しるしを見てください。
       *[black] 黒のアタックです。しるしを見てください。
    }
advice-look-at = { $cell }に注目。どのタイルを置きますか？
advice-look-at-ring = しるしのマスに注目。どのタイルを置きますか？
advice-this-move = この手
advice-would-complete =
    { $colour ->
        [white]
            { $track ->
                [loop] このように、白のループができてしまいます。
               *[line] このように、白のビクトリーラインができてしまいます。
            }
       *[black]
            { $track ->
                [loop] このように、黒のループができてしまいます。
               *[line] このように、黒のビクトリーラインができてしまいます。
            }
    }
advice-would-allow =
    { $colour ->
        [white]
            { $track ->
                [loop] 次にこう打たれると、白のループができます。
               *[line] 次にこう打たれると、白のビクトリーラインができます。
            }
       *[black]
            { $track ->
                [loop] 次にこう打たれると、黒のループができます。
               *[line] 次にこう打たれると、黒のビクトリーラインができます。
            }
    }
advice-played =
    { $colour ->
        [white] { $number }手目：白の{ $played }
       *[black] { $number }手目：黒の{ $played }
    }
slip-lost-at-once = この手でゲームが終わり、相手の勝ちになりました。
slip-allowed-win = { $player }は、あと{ $moves }手で勝てます。
slip-missed-win = { $player }は、{ $moves }手で勝つチャンスをのがしました。
slip-allowed-long-win =
    { $colour ->
        [white] このあと、白が正しく打てば白の勝ちです。
       *[black] このあと、黒が正しく打てば黒の勝ちです。
    }
slip-missed-long-win = { $player }は、かならず勝てる手をのがしました。
slip-mistake =
    { $colour ->
        [white] この手で、白が楽になりました。
       *[black] この手で、黒が楽になりました。
    }
advice-turning-points-found =
    { $found ->
        [0] 大きなミスは見つかりませんでした。
       *[other] 勝負の分かれ目が{ $found }か所ありました。えらんで見てみましょう。
    }
advice-find-better = { $played }よりいい手をさがしましょう。
advice-wins-in =
    { $colour ->
        [white] あと{ $moves }手で白の勝ち
       *[black] あと{ $moves }手で黒の勝ち
    }
advice-draw-with-best-play = おたがい正しく打てば引き分け
advice-draw = 引き分け
advice-another-move-drew = この手の前までは、正しく打てば引き分けでした。
advice-where-it-turned = 勝負の分かれ目
turned-computer-had = ここで、コンピューターに{ $pattern }がありました
turned-opponent-had = ここで、相手に{ $pattern }がありました
turned-you-had = ここで、あなたに{ $pattern }がありました
advice-long-win = 何手かかかりますが、どう守っても止められません。
advice-your-tile-allowed = あなたのさいごのタイルが、それをゆるしました。
advice-you-completed = ここで、自分のタイルで負けてしまいました
advice-about-completing = だれが置いても、できあがった色の勝ちになります。
advice-you-slipped = ここで、もっとよい手がありました
advice-about-slipping = この手のあと、相手がずっと有利になりました。
advice-slid-away = ここから、少しずつ不利になりました
advice-about-sliding = 1つの手で負けたのではなく、だんだん差がつきました。
advice-no-one-mistake = 大きなミスはありませんでした
advice-about-no-mistake = 負けにつながった手は、見つかりませんでした。
advice-searching = 勝負の分かれ目をさがしています
advice-show-me = 見せて
advice-full-review = くわしいふり返り
advice-find-any-better = さっきの手より、よい手を見つけましょう。
slid-from =
    { $colour ->
        [white] 白は、{ $number }手目から不利になりはじめました。
       *[black] 黒は、{ $number }手目から不利になりはじめました。
    }
advice-wins-with-best-play =
    { $colour ->
        [white] 正しく打てば白の勝ち
       *[black] 正しく打てば黒の勝ち
    }
advice-wins =
    { $colour ->
        [white] 白の勝ち
       *[black] 黒の勝ち
    }
advice-stands-better =
    { $colour ->
        [white] 白が有利
       *[black] 黒が有利
    }
advice-share =
    { $colour ->
        [white] 白 { $share }%
       *[black] 黒 { $share }%
    }

## Why a hint suggests the move $chosen. $colour is the opponent.

reason-wins =
    { $track ->
        [loop] { $chosen }でループができて、勝ちです。
       *[line] { $chosen }でビクトリーラインができて、勝ちです。
    }
reason-wins-in = { $chosen }なら、{ $moves }手で勝てます。
reason-wins-with-best-play = { $chosen }のあと、正しく打てば勝てます。
reason-keeps-draw = { $chosen }のあと、正しく打てば引き分けにできます。
reason-all-lose = { $chosen }がいちばんねばれます。ただ、相手がまちがえなければ、どの手でも負けです。
reason-stops =
    { $colour ->
        [white]
            { $track ->
                [loop] { $chosen }で白のループを止められます。
               *[line] { $chosen }で白のビクトリーラインを止められます。
            }
       *[black]
            { $track ->
                [loop] { $chosen }で黒のループを止められます。
               *[line] { $chosen }で黒のビクトリーラインを止められます。
            }
    }
reason-stops-threat = { $chosen }で、相手の{ $pattern }をふせげます。
reason-attacks = { $chosen }でアタックできます。相手は止めるしかありません。
reason-threatens = { $chosen }で{ $pattern }ができます。相手は止めるしかありません。
reason-counter-attacks = { $chosen }でアタックを止めながら、こちらもアタックできます。
reason-uses = { $chosen }で{ $pattern }を使ってアタックできます。相手は止めるしかありません。
reason-spoils = { $chosen }で、相手の{ $pattern }をつぶせます。
reason-makes = { $chosen }で{ $pattern }ができます。あとでアタックに使えます。
reason-stretches = { $chosen }で、自分の線が{ $tiles }マス分の長さにのびます。
reason-fixes-frame = { $chosen }で、わくの2つのふちが決まります。その先には置けません。
pattern-object =
    { $object ->
        [attack] アタック
        [corner] コーナー
        [pair] つなげられるペア
        [l] L字の形
        [edge] エッジの形
        [cave] ケーブアタック
        [line] ラインをねらう形
        [stages] 連続アタック
       *[win] かならず勝てる手
    }
pattern-about =
    { $term ->
        [attack] しるしのついた線は、あと1手で完成します。
        [l] L字の形では、1手でアタックが2つでき、1つしか止められません。
        [edge] エッジの形では、アタックをどう止めてもL字がのこります。
        [cave] ケーブアタックは、タイルにかこまれた所へ向かうので止められません。
        [line] ラインができるまで、アタックが次々につづきます。
       *[stages] 連続アタックでは、止めるたびに次のアタックが来て、さいごは勝ちになります。
    }
pattern-question =
    { $word ->
        [attack] アタックとは？
        [corner] コーナーとは？
        [pair] ペアとは？
        [l] L字の形とは？
        [edge] エッジの形とは？
        [cave] ケーブとは？
        [line] ラインの止め方は？
        [counter-attack] アタックで守るとは？
        [frame] わくの使い方は？
       *[stages] 連続アタックとは？
    }
line-step =
    { $deed ->
        [completes-loop] { $player }がループを作って勝ちます。
        [completes-line] { $player }がビクトリーラインを作って勝ちます。
        [completes-other] { $player }は、相手の線を完成させて負けます。
        [stops-one] { $player }は、アタックを1つしか止められません。
        [leaves-attack] { $player }は、アタックを止めていません。
        [gives-attack] { $player }は、相手のアタックを作ってしまいます。
        [counter-attacks] { $player }は、止めながらアタックします。
        [two-attacks] { $player }が、2つ同時にアタックします。
        [attacks] { $player }がアタックします。
        [stops] { $player }がアタックを止めます。
       *[quiet] { $player }は、アタックしないしずかな手を打ちます。
    }
reason-quiet = { $chosen }が、コンピューターの見つけたいちばんいい手です。

## What a screen reader says about the board

spoken-move = { $cell } { shape-name }
narration-empty-board = タイルはまだありません。
narration-position = { move-count }まで進み、横{ $columns }マス、たて{ $rows }マスです。
narration-played =
    { $colour ->
        [white] 白が{ $played }と打ちました。
       *[black] 黒が{ $played }と打ちました。
    }
narration-renamed = マスの名前がかわりました。
narration-now-called = そのタイルは{ $cell }になりました。
narration-forced = 連鎖で{ $moves }が置かれました。
narration-would-force = 連鎖で{ $moves }が置かれます。
narration-attack =
    { $colour ->
        [white]
            { $track ->
                [loop] 白がループのアタックをしています。
               *[line] 白がビクトリーラインのアタックをしています。
            }
       *[black]
            { $track ->
                [loop] 黒がループのアタックをしています。
               *[line] 黒がビクトリーラインのアタックをしています。
            }
    }
narration-attack-at =
    { $colour ->
        [white]
            { $track ->
                [loop] 白が{ $cell }でループのアタックをしています。
               *[line] 白が{ $cell }でビクトリーラインのアタックをしています。
            }
       *[black]
            { $track ->
                [loop] 黒が{ $cell }でループのアタックをしています。
               *[line] 黒が{ $cell }でビクトリーラインのアタックをしています。
            }
    }
narration-course =
    { $from ->
        [top] 上
        [right] 右
        [bottom] 下
       *[left] 左
    }から{ $to ->
        [top] 上
        [right] 右
        [bottom] 下
       *[left] 左
    }
narration-tile = { $cell }、白は{ $white }、黒は{ $black }。
narration-loose-tile = 白は{ $white }、黒は{ $black }
narration-offer = { $offered }を置くと、白は{ $white }、黒は{ $black }。
narration-empty = { $cell }は空きマスです。
narration-enters =
    { $colour ->
        [white]
            { $side ->
                [top] 上から白が来ています。
                [right] 右から白が来ています。
                [bottom] 下から白が来ています。
               *[left] 左から白が来ています。
            }
       *[black]
            { $side ->
                [top] 上から黒が来ています。
                [right] 右から黒が来ています。
                [bottom] 下から黒が来ています。
               *[left] 左から黒が来ています。
            }
    }
narration-track =
    { $colour ->
        [white] { $total }本のうち{ $number }本目、白い線、タイル{ $tiles }まい。線の先は、{ $first }と{ $last }に向いています。
       *[black] { $total }本のうち{ $number }本目、黒い線、タイル{ $tiles }まい。線の先は、{ $first }と{ $last }に向いています。
    }
narration-end-at-cell =
    { $side ->
        [top] 上の{ $cell }
        [right] 右の{ $cell }
        [bottom] 下の{ $cell }
       *[left] 左の{ $cell }
    }
narration-end-at-frame =
    { $side ->
        [top] 上のふち
        [right] 右のふち
        [bottom] 下のふち
       *[left] 左のふち
    }
narration-end-of-track = 線はここで終わりです。
narration-completed =
    { $colour ->
        [white] 勝ちを決めた白い線は、{ $cells }を通っています。
       *[black] 勝ちを決めた黒い線は、{ $cells }を通っています。
    }
narration-marked-track =
    { $colour ->
        [white] { $cells }を通る白い線に、しるしがあります。
       *[black] { $cells }を通る黒い線に、しるしがあります。
    }
narration-marked = { $cell }にしるしがあります。

## The screens of lessons and puzzles

training-learn = まなぶ
training-lessons = レッスン
training-puzzles = パズル
training-puzzle = パズル
training-chapter =
    { $chapter ->
        [rules] 5分でわかるルール
       *[strategy] 勝つためのコツ
    }
training-loading = 読みこみ中…
training-failed =
    { $failure ->
        [unreachable] 読みこめませんでした。ネットの接続をたしかめてください。
       *[different] このページとバージョンが合いません。ページを読みこみ直してください。
    }
training-not-in-list = リンク先が見つかりません。ほかのものをえらんでください。
training-game-waits = とちゅうのゲームは、あとでつづけられます。
training-finished = クリア
training-step = ステップ
training-continue = 次へ
training-next-lesson = 次のレッスン
training-lesson-finished = レッスンクリア！
training-play = 対戦する
training-back-to-game = ゲームへ
training-restart = やり直す
training-hint = ヒント
training-solution = 答え
training-rating = あなたのレート
training-about-rating = レートは、はじめてのパズルを、ミスもヒントもなしでとくと上がり、パズルもむずかしくなります。まちがえたり、ヒントを見たりすると下がります。
training-new-to-trax = はじめての人へ
training-about-lessons = 5分でおぼえられます
training-keep-learning = レッスンのつづき
training-lessons-done = { $lessons }レッスンをクリア
training-numbered-daily = 今日のパズル 第{ $number }問
training-solve = ちょうせん
training-solve-again = もう一度とく
training-done-today = 今日の分はクリア
training-streak = 連続記録：{ $days }日
training-streak-goes-on = 連続記録は{ $days }日です！ 明日も新しいパズルで、記録をのばしましょう。
training-rated = レートつきパズル
training-rating-is = あなたのレートは{ $rating }
training-run = 3分チャレンジ
training-about-run = 何問とけるかな？
training-best-run = 最高記録は{ $puzzles }問
training-run-again = もう一度ちょうせん
training-time-is-up = そこまで！ { $puzzles }問とけました。
training-new-best = 新記録です！
training-missed = まちがえたパズル
training-missed-count = まちがえたパズル{ $puzzles }問
training-own = あなたのゲームから
training-own-waiting = なおしたいミス{ $puzzles }問
training-own-later = また別の日に出ます
training-variant = パズルのルール
training-choices = ルールとむずかしさ
training-start-as = はじめのレベル
training-start =
    { $start ->
        [beginner] はじめて
        [club] なれている
       *[strong] 強い
    }
training-progress = あなたの成長
training-about-progress = レート、成績、練習すること
training-rating-over-time = パズルのレート
training-rating-from-to = レートは{ $from }から{ $to }になりました。
training-no-rating-yet = レートつきパズルをとくと、ここにグラフが出ます。
training-against-levels = コンピューターとの成績
training-no-games-yet = コンピューターとさいごまで対戦すると、ここに数えられます。
training-won = 勝ち
training-drawn = 引き分け
training-lost = 負け
training-most-missed = いちばん見のがしやすい形
training-missed-times = { $times }回見のがしました
training-no-mistakes-yet = まだミスはありません。ゲームやパズルでのミスが、ここに出ます。
training-train = 練習する
training-solved-count = { $puzzles }問クリア
training-themes = テーマ
training-theme =
    { $theme ->
        [loop] ループ
        [line] ビクトリーライン
        [chain] 連鎖
        [two-attacks] ダブルアタック
        [l] L字の形
        [edge-threat] エッジの形
        [cave] ケーブアタック
        [quiet] しずかな手
        [edge] わくのふち
       *[defence] 守り
    }
training-difficulty = むずかしさ
training-any-grade = すべて
training-grade =
    { $grade ->
        [easy] かんたん
        [medium] ふつう
       *[hard] むずかしい
    }
training-more-puzzles = ほかのパズル
training-next-puzzle = 次のパズル
training-win-in = { $moves }手で勝とう
training-about-winning =
    { $colour ->
        [white] 白のループかビクトリーラインを作りましょう。
       *[black] 黒のループかビクトリーラインを作りましょう。
    }
training-defend = たった1つの守りを見つけよう
training-about-defending =
    { $colour ->
        [white] 白の勝ちをふせぐ手は、1つだけです。
       *[black] 黒の勝ちをふせぐ手は、1つだけです。
    }
training-about-any-defence =
    { $colour ->
        [white] ゲームでは、ここで白に勝ちをゆるしました。
       *[black] ゲームでは、ここで黒に勝ちをゆるしました。
    }
training-no-win-against-it = この手なら、コンピューターにも勝ち方が見つかりません。
training-why-it-works = うまくいくわけ
training-find-safe-move = 安全な手をさがそう
training-defended = ほかの手なら、どれも負けでした。
training-checking = 手を調べています…
training-right = いい手です！
training-solved = 正解！
training-shown = 答えはこうです。
training-look-at-ring = しるしのマスを見てみましょう。
training-no-win-at-once = その手では、すぐには勝てません。
training-no-win-in-time = その手では、決められた手数で勝てません。
training-see-the-answer =
    { $colour ->
        [white] 白がどう返すか、見てみましょう。
       *[black] 黒がどう返すか、見てみましょう。
    }
training-loses = その手では負けてしまいます。
training-see-the-win =
    { $colour ->
        [white] 白がどう勝つか、見てみましょう。
       *[black] 黒がどう勝つか、見てみましょう。
    }

## The lessons of www/lessons.txt: a title, then each step’s words by its number. -right and -wrong answer
## a move, and -lost replaces -wrong when the move loses. Each may have at most 70 characters.

lesson-tracks = タイルを置こう
lesson-tracks-1 = 白と黒のふたりが、同じタイルを使ってあそびます。まず1まい置きましょう。まっすぐでも、カーブでもかまいません。
lesson-tracks-1-right = どのタイルにも、白い線と黒い線が1本ずつあります。
lesson-tracks-2 = 次は黒の番です。このタイルのとなりに置きましょう。白は白に、黒は黒につなげます。
lesson-tracks-2-right = つながりました。自分の色でも、相手の色でも、のばしてかまいません。
lesson-tracks-3 = むらさきのわくのマスには、白と黒の線が来ています。合うタイルは2つだけ。どちらかを置きましょう。
lesson-tracks-3-right = 白も黒も、同じ色でつながりました。
lesson-tracks-3-wrong = そこにも置けますが、しるしのマスでやってみましょう。
lesson-careless = できました。でも、その手では相手に勝たれてしまいます。もっと安全な手はありませんか？

lesson-forced = 連鎖（れんさ）
lesson-forced-1 = 1つのマスに同じ色の線が2本入ると、合うタイルは1つだけです。そのタイルは、すぐに自動で置かれます。
lesson-forced-2 = これが連鎖（れんさ）です。やってみましょう。白い線を、もう1本の白い線のほうへ曲げてください。
lesson-forced-2-right = 1回で2まい置けました！ 連鎖したタイルも合わせて1手です。
lesson-forced-2-wrong = 連鎖しませんでした。同じ色の線2本を、同じ空きマスに向けましょう。
lesson-forced-3 = 連鎖は、次の連鎖をよぶことがあります。3まい連鎖する手をさがしましょう！
lesson-forced-3-right = 1手で1列ならびました。どこが連鎖するか、いつも考えて打ちましょう。
lesson-forced-3-wrong = 3まいには足りません。しるしのマスに、まっすぐのタイルを置いてみましょう。

lesson-loop = ループで勝とう
lesson-loop-1 = あなたは白です。自分の色でループ（輪）を作れば勝ちです。この線をつないで、ループにしましょう！
lesson-loop-1-right = 白のループができたので、白の勝ちです。
lesson-loop-1-wrong = まだつながっていません。白い線の先を、もう一方の先へ曲げましょう。
lesson-loop-2 = ループの大きさは自由です。連鎖をうまく使って、1手でループにしましょう。
lesson-loop-2-right = 1まい置いたら2まい連鎖して、細長いループができました。
lesson-loop-2-wrong = まだつながりません。白い線の先と先の、間のマスに置いてみましょう。
lesson-loop-3 = 気をつけて！ タイルを置いたのは白ですが、できたループは黒です。このときは黒の勝ちになります。

lesson-frame = わく
lesson-frame-1 = ならべられるのは、たて8マス、横8マスまでです。今は横に7マス。左右どちらかに置いて、8マスにしましょう。
lesson-frame-1-right = 左右のふちが決まりました。この外には、もう置けません。
lesson-frame-1-wrong = まだ横に7マスです。いちばん左か、いちばん右に置きましょう。
lesson-frame-2 = 上と下には、まだ広げられます。たてに8マスならぶと、上下のふちも決まります。

lesson-line = ビクトリーラインで勝とう
lesson-line-1 = たてか横に8マス分つなぐビクトリーラインでも勝てます。曲がっていてもだいじょうぶ。白は今7マス分です。完成させましょう！
lesson-line-1-right = はしからはしまでつながりました。ビクトリーラインで白の勝ちです。
lesson-line-1-wrong = まだです。横に8マス分つないで、線の先を両方ともまっすぐ外へ向けましょう。
lesson-line-2 = 今度は黒です。線は最後の列まで来ていますが、そこで曲がっています。ふちの外へ向けましょう。
lesson-line-2-right = 線の先が両方とも外を向いたので、黒の勝ちです。
lesson-line-2-wrong = 右にある黒い線の先を見てください。これを右向きにしましょう。

lesson-third-track = 3本はだめ
lesson-third-track-1 = たまに、打てない手があります。しるしのマスにも、置けないタイルが1つあります。ためしに置いてみましょう！
lesson-third-track-1-right = 連鎖すると、1つのマスに同じ色の線が3本入ってしまいます。そこに合うタイルはありません。
lesson-third-track-1-wrong = その手は打てます。しるしのマスで、黒い線を下に曲げてみましょう。
lesson-third-track-2 = こういう手は数に入らず、えらび直しになります。どれでもいいので、ほかの手を打ちましょう。
lesson-third-track-2-right = どちらも勝たないまま、打てる手がなくなったら引き分けです。

lesson-fastest-loss = いちばん早い負け
lesson-fastest-loss-1 = あなたは白で、黒が先に打ちました。白いカーブをのばして、半円にしましょう。
lesson-fastest-loss-1-right = あと1手でループになります。これを「アタック」といいます。
lesson-fastest-loss-1-wrong = 白い半円になっていません。白い線の先を、両方とも同じ向きにしましょう。
lesson-fastest-loss-2 = 黒は気づかず、ほかの場所に打ちました。勝ちを決めましょう！
lesson-fastest-loss-2-right = 最後の1まいは連鎖で入りました。黒は、たった4手で負けてしまいました。
lesson-fastest-loss-2-wrong = まだ円になっていません。白い線の先を、もう一方の先へ曲げましょう。
lesson-fastest-loss-3 = 今度は黒です。同じ負け方をしないように、白い半円を止めましょう！
lesson-fastest-loss-3-right = 止めました！ ルールはこれで全部です。さあ、対戦してみましょう。
lesson-fastest-loss-3-wrong = 白い円ができてしまいます。白い線の先を、もう一方から遠ざけましょう。

lesson-attacks = アタックを見つけよう
lesson-attacks-1 = あと1手で勝てる線がアタックです。小さいものばかりではありません。あなたは黒。このアタックで勝ちましょう。
lesson-attacks-1-right = 打つ前には、まず「今すぐ勝てるかな？」と考えましょう。
lesson-attacks-1-wrong = それでは勝てません。黒い線の先と先の、間のマスに置いてみましょう。
lesson-attacks-2 = 次に考えるのは「相手は勝てるかな？」です。あなたは白。黒のアタックを見つけて止めましょう。
lesson-attacks-2-right = 止めました。黒い線は、もう1手だけではつながりません。
lesson-attacks-2-wrong = 黒のループができてしまいます。黒い線の先を、もう一方から遠ざけましょう。
lesson-attacks-3 = 長い線もアタックになります。黒は、あと1手でビクトリーラインです。止めましょう！
lesson-attacks-3-right = 線をふちからそらせました。長い線には、いつも気をつけましょう。
lesson-attacks-3-wrong = 黒のビクトリーラインができてしまいます。左の先を曲げて、ふちから遠ざけましょう。

lesson-corners = コーナー
lesson-corners-1 = この小さな白いカーブを「コーナー」といいます。コーナーは、1手でアタックにできます。やってみましょう！
lesson-corners-1-right = アタックはコーナーから生まれます。たくさんあると有利です。
lesson-corners-1-wrong = アタックになっていません。コーナーにカーブを足して、半円にしましょう。
lesson-corners-2 = 今度は、まだコーナーがありません。アタックはせずに、白いコーナーを作りましょう。
lesson-corners-2-right = これで、あとでアタックするじゅんびができました。
lesson-corners-2-wrong = カーブのタイルを置いて、両方の先が外を向いた、短い白い線を新しく作りましょう。
lesson-corners-2-lost = それでは黒に勝たれます。黒い半円ができないように、コーナーを作りましょう。

lesson-pairs = つなげられるペア
lesson-pairs-1 = 白い線が2本ならんでいます。これが「つなげられるペア」です。どちらかのはしで、つないでみましょう。
lesson-pairs-1-right = 一方をつなぐと、反対がわがアタックになります。ペアは、コーナーと同じくらい役に立ちます。
lesson-pairs-1-wrong = まだはなれています。白い線を、もう1本のほうへ曲げましょう。
lesson-pairs-2 = 白にも黒にもペアがあります。白のペアを見つけて、アタックしましょう。
lesson-pairs-2-right = 自分のペアだけでなく、相手のペアもさがしましょう。
lesson-pairs-2-wrong = 白のアタックになっていません。2本の白い線を、上か下でつなぎましょう。
lesson-pairs-2-lost = 黒のペアをつないだので、黒に勝たれてしまいます！ 白い線をつなぎましょう。

lesson-l-threat = L字の形
lesson-l-threat-1 = アタックが1つなら、かんたんに止められます。でも、見てください。タイルがL字にならび、両はしに白いコーナーがあります。
lesson-l-threat-2 = 2つのコーナーを、1手で両方ともアタックにしましょう。連鎖がカギです。
lesson-l-threat-2-right = ダブルアタックです！ 両方を止める手はありません。
lesson-l-threat-2-wrong = それは黒に止められます。2つのコーナーの間に置いて、半円を2つ作りましょう。
lesson-l-threat-2-lost = それでは黒に勝たれます。2つの白いコーナーの間に置きましょう。
lesson-l-threat-3 = 黒がアタックを1つ止めました。もう1つのほうで勝ちましょう。
lesson-l-threat-3-right = これがL字の形です。2手でかならず勝てます。
lesson-l-threat-3-wrong = 白のアタックが、まだ1つのこっています。見つけて、ループにしましょう。
lesson-l-threat-4 = 今度は黒にL字があります。ダブルアタックされる前に、アタックしない「しずかな手」でくずしましょう！
lesson-l-threat-4-right = L字がなくなりました。L字は、見つけたらすぐにくずしましょう。
lesson-l-threat-4-wrong = それはアタックです。しずかな手で、黒いコーナーのどちらかをくずしましょう。
lesson-l-threat-4-lost = まだ黒に勝たれます。2つの黒いコーナーの、どちらかをくずしましょう。

lesson-edge-threat = エッジの形
lesson-edge-threat-1 = エッジの形では、1手でアタックとL字ができます。右がわで連鎖が起きるようにアタックしましょう。
lesson-edge-threat-1-right = 黒はアタックを止めるしかなく、L字をくずすひまがありません。
lesson-edge-threat-1-wrong = それでは3手で勝てません。光っているコーナーの右がわに置いて、半円を作りましょう。
lesson-edge-threat-1-lost = それでは黒に勝たれます。光っている白いコーナーでアタックしましょう。
lesson-edge-threat-2 = 黒がアタックを止めました。L字を使って、ダブルアタックをしましょう。
lesson-edge-threat-2-right = アタックは2つ。黒が止められるのは1つだけです。
lesson-edge-threat-2-wrong = それは黒に止められます。下にならんだ白い線の先を見てください。
lesson-edge-threat-2-lost = それでは黒に勝たれます。下にならんだ白い線の先を見てください。
lesson-edge-threat-3 = 勝ちを決めましょう。
lesson-edge-threat-3-right = アタック、L字、そしてループ。3手でかならず勝てます。
lesson-edge-threat-3-wrong = 白のアタックが、まだ1つのこっています。見つけて、ループにしましょう。

lesson-counter-attack = アタックで守ろう
lesson-counter-attack-1 = 黒のアタックです。しかも、L字まであります。アタックを止める手は3つですが、そのうち1つは止めても負けます。
lesson-counter-attack-2 = アタックを止めながら、同じ手で自分もアタックしましょう。
lesson-counter-attack-2-right = カウンターアタックです！ 黒は守るしかなく、L字を使うひまがありません。
lesson-counter-attack-2-wrong = まだ黒に勝たれます。カーブで黒い線の先をそらしながら、白い半円も作りましょう。
lesson-faulty-threats = うまくいかない連続アタック
lesson-faulty-threats-1 = アタックをつづけて勝つのが連続アタックです。黒はただ止めただけ。勝ちにつながる次のアタックをさがしましょう。
lesson-faulty-threats-1-right = 次にL字ができるので、これで勝てます。でも、黒にもっとよい守りはなかったでしょうか？
lesson-faulty-threats-1-wrong = それは止められます。あとにL字がのこるアタックをさがしましょう。
lesson-faulty-threats-1-lost = それでは黒が勝ちます。アタックをつづけましょう。
lesson-faulty-threats-2 = 1手もどります。あなたは黒です。アタックを止めながら、同じタイルでアタックしましょう。
lesson-faulty-threats-2-right = 反撃です！白の連続アタックは、うまくいきませんでした。
lesson-faulty-threats-2-wrong = それでも白が勝ちます。黒の半円ができる守りをさがしましょう。
lesson-faulty-threats-3 = 白は守るしかなく、連続アタックは終わりです。始める前に、相手の守りをぜんぶ考えましょう。

lesson-needless-attacks = アタックは大事にとっておこう
lesson-needless-attacks-1 = 白はコーナー1つだけでアタックして、黒にあっさり止められました。そのコーナーは、もう使えません。
lesson-needless-attacks-2 = しかも、止めたほうが有利になることもあります。あなたは黒。このアタックを止めながら、黒いコーナーを作りましょう。
lesson-needless-attacks-2-right = 白はもう、黒のねらいを全部は止められません。むだなアタックが、負けにつながりました。
lesson-needless-attacks-2-wrong = 止まりましたが、もっといい手があります。上の白い線の先を、上へ曲げましょう。
lesson-needless-attacks-2-lost = 白のループができてしまいます。白い線の先を、もう一方から遠ざけましょう。
lesson-needless-attacks-3 = 前にもどって、白でやり直しましょう。アタックせずに、安全な手を打ってください。
lesson-needless-attacks-3-right = アタックは、勝てるときか、ピンチをしのぐときに使います。それまではコーナーをふやしましょう。
lesson-needless-attacks-3-wrong = そのアタックでは、コーナーがへるだけです。しずかな手を打ってみましょう。
lesson-needless-attacks-3-lost = それでは黒に勝たれます。黒にチャンスをあたえない手をさがしましょう。
lesson-wasting-corners = コーナーをむだにしない
lesson-wasting-corners-1 = 白にも黒にも、コーナーが1つずつあります。1つでは勝てないので、どのコーナーも大切です。
lesson-wasting-corners-2 = 白がすぐにアタックして、黒が止めました。白は何もとくをせず、黒のコーナーは3つにふえました。
lesson-wasting-corners-3 = もっとよい手があります。自分のコーナーはのこして、しずかな手で黒のコーナーをつぶしましょう。
lesson-wasting-corners-3-right = あなたにはアタックのもとがのこり、黒にはなくなりました。
lesson-wasting-corners-3-wrong = まだです。黒のコーナーのはしを、まっすぐのばして遠ざけましょう。
lesson-wasting-corners-3-lost = それでは黒が勝ちます。黒のコーナーを半円にしないようにしましょう。
lesson-caves = ケーブ
lesson-caves-1 = 3方をタイルにかこまれた空きマスを「ケーブ」といいます。置けるタイルが少ない場所です。白い線が2本、入っています。
lesson-caves-2 = 2本の白い線を上でつないで、ケーブに向かってアタックしましょう。
lesson-caves-2-right = ケーブアタックです！アタックは1つでも、止める手は置けないか、負ける手ばかりです。
lesson-caves-2-wrong = それは止められます。タイルの上がわで、光っている白い線をもう1本の方へ曲げましょう。
lesson-caves-2-lost = それでは黒が勝ちます。ケーブの上で白い線をつなぎましょう。
lesson-caves-3 = 黒は止められませんでした。ケーブの中でループを作りましょう。
lesson-caves-3-right = これがケーブアタック。2手でかならず勝てます。
lesson-caves-3-wrong = アタックはまだのこっています。白いはしを、もう一方へ曲げましょう。
lesson-caves-4 = こんどは、黒がこのケーブにアタックしようとしています。先にふせぎましょう！
lesson-caves-4-right = ひとまず安全です。ケーブができたら、どの線が入っているかを見ましょう。
lesson-caves-4-wrong = それでも黒が勝ちます。ケーブをうめるか、左の黒いはしを引きはなしましょう。
lesson-defending-a-line = ラインを止めよう
lesson-defending-a-line-1 = 黒の線は7列分あり、あと1列で勝ちです。はしを別の黒い線につないで、引き返させましょう。
lesson-defending-a-line-1-right = 両はしとも右を向いたので、すぐにはラインになりません。
lesson-defending-a-line-1-wrong = それでも黒が完成します。横に曲げるだけでは、もどされます。左の2つの黒いはしを見ましょう。
lesson-defending-a-line-2 = 横はもう8マスで、黒のはしが右に出ています。もう一方のはしを、左のふちから遠ざけましょう。
lesson-defending-a-line-2-right = ふちから遠ざかりました。長い線には、曲げる場所があるうちに気をつけましょう。
lesson-defending-a-line-2-wrong = 黒がそのはしを左に出して勝ちます。先に右へ曲げましょう。

lesson-using-the-frame = わくを使おう
lesson-using-the-frame-1 = 黒が右でアタックしています。タイルは今、横に7マス。反対がわに置いて、アタックを止めましょう！
lesson-using-the-frame-1-right = ふちが決まり、ループをつなぐ場所がなくなりました。
lesson-using-the-frame-1-wrong = それでも止まります。でも今回は、左に8列目を作るワザをためしましょう。
lesson-using-the-frame-1-lost = 黒のループができてしまいます。ループには8列目がいるので、先に左で使ってしまいましょう。
lesson-using-the-frame-2 = わくのふちにぶつかった線は、もうループになれません。自分のではなく、相手のコーナーをふちへ追いこみましょう。

## Games with a friend: invitations, live games, clocks and the score

live-at-this-screen = この画面で
live-take-turns = かわりばんこに打ちます
live-far-away = はなれた場所で
live-anyone = だれとでも
live-invite = さそうリンクをつくる
live-about-inviting = リンクを送って、今すぐでも何日かけてでも
live-about-links = 1手ずつメッセージで送ります。持ち時間はなし
live-or-by-links = または、1手ずつメッセージで送る
live-how-links-work = 手を打ったら、リンクをメッセージで送ります。相手はそれを開いて打ち、リンクを送り返します。
live-find-opponent = 相手をさがす
live-about-finding = 待っている人と対戦
live-time-for-each = ひとりの持ち時間
live-no-clock = 時間制限なし
live-other-clock = その他
live-minutes = 持ち時間（分）
live-increment = 1手ごとにふえる時間（秒）
live-your-name = あなたの名前（なくてもOK）
live-more-choices = くわしい設定
live-your-colour = オンライン対戦でのあなたの色
live-any-colour = おまかせ
live-handicap = オンライン対戦でのアタックのしるし
live-nobody-sees = だれも見ない
live-only-me = 自分だけ
live-only-friend = 友だちだけ
live-live = オンライン
live-nobody-waits = 今は、待っている人はいません。
live-wait-for-opponent = 相手を待つ
live-waiting-for-friend = 友だちを待っています
live-waiting-for-opponent = 相手を待っています
live-send-invitation = 招待リンクを送る
live-copy-invitation = 招待リンクをコピー
live-qr-code = リンクのQRコード
live-chime = 待っている間、ほかのゲームであそべます。対戦が始まったら、チャイムで知らせます。
live-only-this-machine = このリンクは、このパソコンでしか使えません。
live-call-off = 取り消す
live-join = 参加する
live-friend-invites = 友だちから、トラックスのおさそいです
live-with-attacks =
    { $who ->
        [you] あなたにはアタックのしるしが見えます
        [opponent] 相手にはアタックのしるしが見えます
       *[both] ふたりともアタックのしるしが見えます
    }
live-connecting = 接続中…
live-no-connection = 接続が切れました
live-reconnecting = つなぎ直しています…
live-move-will-be-sent = つながったら、打った手を送ります。
live-no-game = このゲームは見つかりません
live-no-server = このサイトでは、オンライン対戦はできません。
live-connected = オンライン
live-disconnected = オフライン
live-watching = 観戦中です。
live-your-turn = あなたの番です
live-leave = はなれる
live-say = ひとこと
live-phrases = 相手からのメッセージ
live-take-back = 待った
live-draw = 引き分け
live-rematch = もう一勝負
live-accept = 受ける
live-decline = ことわる
live-declined = 相手にことわられました。
live-taken-back = 「待った」で手をもどしました。
live-really-resign = こうさんしますか？
live-keep-playing = つづける
live-move-refused = 打った手は取り消されました
live-ten-seconds = のこり10秒です。
live-has-seat-already = この端末は、もう一方の色でそのゲームに参加しています。
live-seat-not-saved = このブラウザには席を保存できません。ページを開いたままにするか、メニューからプレイヤーカードをコピーしてください。
live-go-to-game = ゲームへ
live-start-clock = 時計をスタート
live-next-game = つぎのゲーム
live-give-time = 相手に時間をあげる
live-time-given = 相手が時間をくれました。
live-you-gave-time = 相手に時間をあげました。
live-put-away = このゲームをしまう
live-about-putting-away = 勝ち負けはつきません。相手が打つと、もどってきます。
live-is-put-away = ゲームをしまいました。棋譜は「きろく」にあります。
live-queue-move = 待っている間に次の手を予約する
live-move-is-queued = 自分の番になったら、すぐにこの手を打ちます
live-queued-move-dropped = 予約した手は、打てなくなりました。
live-clock-unknown = 接続がないので、残り時間はわかりません
live-when = いつ対戦しますか？
live-now = いますぐ
live-over-days = 何日かかけて
live-time-for-move = 1手ごとの時間
live-no-limit = なし
live-waits-in-games = ページを閉じてもだいじょうぶです。ゲームは「きろく」で待っています。
live-from-position = つくった局面から
live-invite-from-here = さそう
live-someone-else = ほかの人と
live-hide = かくす
live-is-hidden = 非表示にしました。この相手からの申しこみは届きません。
live-challenge = 対戦の申しこみ
live-waiting-for-answer = 返事を待っています
live-opponent-found = 対戦相手が見つかりました。
live-in-hours = { $hours }時間
live-in-days = { $days }日
live-per-move = 1手{ $time }
live-left = あと{ $time }
live-moved-now = { $name }がいま打ちました。
live-moved-minutes = { $name }が{ $minutes }分前に打ちました。
live-moved-hours = { $name }が{ $hours }時間前に打ちました。
live-moved-days = { $name }が{ $days }日前に打ちました。
live-running-score =
    { $lead ->
        [you] 申しこむ · { $score }でリード
        [opponent] 申しこむ · { $score }で負けこし
       *[nobody] 申しこむ · { $score }で互角
    }
live-news =
    { $news ->
        [challenge] { $name }から対戦の申しこみです
        [round-begins] { $name }とのゲームが始まります。
        [joined] { $name }がゲームに参加しました。
        [time-is-short] { $name }とのゲームの時間が、のこりわずかです。
        [won] { $name }に勝ちました！
        [lost] { $name }の勝ちです。
        [drawn] { $name }とのゲームは引き分けです。
       *[moved] { $name }が打ちました。あなたの番です。
    }
live-player-card = プレイヤーカード
live-card-is-for = ほかの端末でもあそぶ
live-about-card = ほかの端末でこれを読み取ると、オンラインのゲーム、対戦相手、クラブ、名前がそちらでも使えます。
live-keep-card = このカードがあれば、だれでもあなたの代わりに打てます。人には見せないでください。
live-lost-device = 端末をなくした
live-about-new-card = 新しいカードをつくると、ほかの端末と古いカードは使えなくなります。この端末のゲームはそのままです。
live-make-new-card = 新しいカードをつくる
live-keep-this-card = 何も変えない
live-key-replaced = これが新しいカードです。ほかの端末は使えなくなりました。
live-scan-new-card = またここで遊ぶには、新しいカードを読み取ってください。
live-forget-me = 自分の情報を消す
live-about-forgetting = 名前、対戦相手、クラブをサーバーから消し、とちゅうのゲームは投了します。主催者があなただけのクラブは削除されます。もとにはもどせません。
live-forgotten = サーバーからあなたの情報を消しました。
live-use-this-card = この端末でこのカードを使いますか？ 自分のカードのときだけ使ってください。
live-use-card-of = この端末で{ $name }としてあそびますか？ 自分のカードのときだけ使ってください。
live-use-card = このカードを使う
live-own-games-stay = この端末にあるオンラインのゲームはのこります。対戦相手とクラブは今のカードのものなので、必要なら先にコピーしてください。
live-card-is-old = このカードは、新しいカードに変わっています。
live-card-is-yours = この端末は、もうそのカードを使っています。
live-notify = 自分の番になったら知らせる
live-notify-is-on = 自分の番になったら通知がとどきます。
live-notify-denied = このサイトの通知は、ブラウザの設定でブロックされています。
live-notify-needs-home-screen = 通知を受け取るには、共有メニューからTraxをホーム画面に追加し、「きろく」でプレイヤーカードをはりつけてください。
live-notify-insecure = このサイトはHTTPSではないので、通知を送れません。閉じておいて、あとで自分の番かどうか見に来てください。
live-notify-failed = ブラウザの通知サービスを使えませんでした。あとでもう一度ためしてください。
live-notify-unsupported = このブラウザは通知に対応していません。どちらの番かは「きろく」でわかります。
club-clubs = クラブやクラス
club-about-clubs = コードで参加、または自分で作る
club-your-club = あなたのクラブ
club-code = クラブのコード
club-own-name = あなたの名前
club-join = クラブに入る
club-start-club = クラブを作る
club-club-name = クラブやクラスの名前
club-that-is-me = それは自分です（別の端末）
club-waiting-for-host = 少し待ってください。主催者の承認を待っています。
club-not-let-in = 参加は承認されませんでした。
club-needs-name = 先に名前を入力してください。
club-back-to-club = クラブにもどる
club-scan-to-join = 読み取るか、このコードで参加
club-members = メンバー
club-host = 主催者
club-here = います
club-this-is-you = あなた
club-no-longer-in = この端末はもうクラブに入っていません。
club-not-here = いません
club-no-device = 端末なし
club-challenge = 申しこむ
club-being-played = ゲームを観戦する
club-admit = 承認する
club-turn-away = ことわる
club-asks-to-join = 参加を希望しています
club-other-device = 別の端末で続けたいそうです
club-about-other-device = この端末がそのメンバーの席とゲームを引きつぎ、前の端末は使えなくなります。本当に同じ人ですか？
club-name = 名前
club-rename = 名前を変える
club-is-host = 主催者にする
club-remove = クラブから外す
club-about-removing = とちゅうのゲームは負けになり、クラブは見られなくなります。成績は残ります。
club-pair-with = 練習ゲームの相手を決める
club-sign-out = この端末からサインアウト
club-about-signing-out = この端末からあなたとオンラインのゲームが消えます。クラブには残り、主催者の承認でまた入れます。
club-no-tournament = 参加できました！大会が始まると、ゲームが自動で開きます。
club-past-tournaments = これまでの大会
club-new-tournament = 新しい大会
club-tournament-name = 大会の名前
club-minutes-available = 使える時間（分）
club-format = 形式
club-swiss = スイス式
club-round-robin = 総当たり
club-arena = アリーナ（待ち時間なし）
club-rounds = ラウンド数
club-automatic = 自動
club-at-tables = 本物のタイルで対戦
club-both-colours = 色を入れかえて2ゲーム
club-start = 大会を始める
club-waits-for-players = 参加者を待っています
club-enter = 参加する
club-enter-all = いる人を全員参加させる
club-is-entered = 参加する大会
club-sit-out = 次のラウンドから休む
club-sitting-out = 今は休けい中です。
club-i-am-back = もどりました
club-bye = この回は相手なし
club-standings = 順位表
club-place = 順位
club-points = 点
club-tie-break = タイブレーク
club-draw = 引き分け
club-not-played = 対戦なし
club-tap-winner = 勝った人をタップして結果を入力します。
club-about-result = このゲームはまだ続いています。結果を入れると終了します。
club-set-result = 結果を入力する
club-decided-by-host = このゲームは主催者が判定しました。
club-is-over = 終了
club-wait-here = 次のゲームは自動で開きます。
club-all-results = すべての結果
club-end = 大会を今すぐ終える
club-about-ending = とちゅうのゲームは得点になりません。もとにはもどせません。
club-save-games = 全ゲームを保存
club-save-table = 順位表を保存
club-manage = そのほかの操作
club-big-screen = 大画面
club-screen-elsewhere = 別のパソコンで大画面
club-added = クラブに追加しました。
club-about-big-screen = プロジェクターのパソコンでこのリンクを開きます。名前とゲームを表示するだけで、何も変更できません。
club-who-may-join = 参加できる人
club-for-three-hours = 3時間：コードを知っている人
club-always = いつでも：コードを知っている人
club-ask-me = 承認した人だけ
club-add-by-name = 端末のない人を追加
club-add = 追加
club-send-everyone = 全員をレッスンやパズルへ
club-todays-puzzle = 今日のパズル
club-puzzle-link = またはパズルのリンクをはりつける
club-send = 送る
club-no-puzzle-link = パズルのリンクではありません。パズルを開いてアドレスをコピーしてください。
club-open-task = 今日の課題
club-has-finished = 完了
club-delete = クラブを削除
club-about-deleting = クラブと、その名前、ゲーム、成績がすべて消えます。
club-round = ラウンド { $number } / { $last }
club-start-round = ラウンド{ $number }を始める
club-undecided = とちゅうのゲーム：{ $number }
club-your-place = { $last }人中{ $number }位、{ $points }点です。
club-present = いる人：{ $number }人
club-table = テーブル{ $number }
club-wins = { $name }の勝ち
club-finished = { $last }人中{ $number }人が完了
live-in-minutes = { $minutes }分
live-in-seconds = { $seconds }秒
live-you-are =
    { $colour ->
        [white] あなたは白です
       *[black] あなたは黒です
    }
live-waiting = { $people }人が対戦を待っています
live-invites = { $name }さんから、トラックスのおさそいです
live-has-joined = { $name }さんが参加しました。
live-your-turn-against = { $name }さんが、あなたの手を待っています。
live-to-move = { $name }さんの番です
live-offers =
    { $kind ->
        [draw] { $name }さんから、引き分けの申しこみです。
        [takeback] { $name }さんから、「待った」のお願いです。
       *[rematch] { $name }さんから、もう一勝負のおさそいです。
    }
live-you-offered =
    { $kind ->
        [draw] 引き分けを申しこみました。
        [takeback] 「待った」をお願いしました。
       *[rematch] もう一勝負を申しこみました。
    }
live-is-disconnected = { $name }さんの接続が切れています。
live-bot-name = { $name }（ボット）
live-phrase =
    { $phrase ->
        [hello] こんにちは！
        [good-luck] よろしくお願いします！
        [nice-move] いい手ですね！
        [oops] しまった！
        [thanks] ありがとう！
        [program-failed] プログラムが止まったので、こうさんします。
       *[good-game] いい勝負でした！
    }
live-generated-name =
    { $name ->
        [Badger] アナグマ
        [Bear] クマ
        [Beaver] ビーバー
        [Deer] シカ
        [Fox] キツネ
        [Hare] ノウサギ
        [Hedgehog] ハリネズミ
        [Lynx] ヤマネコ
        [Otter] カワウソ
        [Owl] フクロウ
        [Squirrel] リス
        [Wolf] オオカミ
       *[unknown] { $name }
    }
live-refusal =
    { $code ->
        [unknown-game] 取り消されたか、時間内にだれも参加しなかったか、リンクがとちゅうで切れています。
        [seats-taken] ほかの人が先に参加しました。
        [not-seated] このゲームに、あなたの席はありません。
        [already-started] ゲームはもう始まっています。
        [game-over] ゲームはもう終わっていました。
        [not-your-turn] あなたの番ではありません。
        [wrong-ply] その間に、盤面がかわっていました。
        [illegal-move] その手はルール上、打てません。
        [bad-offer] その申しこみは、もうなくなりました。
        [too-fast] そうさが速すぎます。少し待ってください。
        [too-many-games] ここから始めたゲームが多すぎます。1分ほど待ってください。
        [unknown-club] そのコードのクラブはありません。6文字を確かめてください。
        [unknown-tournament] その大会はもうありません。
        [unknown-member] その人はもうクラブにいません。
        [name-taken] その名前の人がもういます。名字などを足してください。
        [not-now] 今はそれはできません。
        [full] これ以上は増やせません。
        [too-many-watchers] このゲームは、観戦する人がいっぱいです。
        [bad-key] 新しいプレイヤーカードがつくられたので、この端末は使えなくなりました。
        [clubs-only] このサーバーはクラブ専用です。クラブにはコードで入れます。新しいクラブをつくれるのは主催者だけです。
        [forbidden] それはできません。
        [too-many-sockets] このネットワークからの接続が多すぎます。タブをいくつか閉じてください。
        [name-too-long] 名前が長すぎます。
        [storage] 今はサーバーに保存できません。少し待って、もう一度ためしてください。
        [unreachable] サーバーにつながりません。ネットの接続をたしかめてください。
       *[unknown] サーバーが受けつけませんでした。
    }
live-score = 得点：{ $points }
live-time-left = のこり時間：{ $time }

## Setting up a position

study-set-up = 局面をつくる
study-who-won = どっちの勝ち？
study-copy-your-table = テーブルのタイルをうつそう
study-editor-board = 盤面。矢印キーでマスをえらび、エンターでタイルを置いたり回したりします。デリートで取りのぞきます。
study-tap-to-lay = マスをタップしてタイルを置きます
study-how-to-turn = 線をのばしたい方をタップ。もう一度タップすると回ります。
study-nobody-has-won = まだ勝負はついていません
study-missing = 連鎖のタイルがたりません
study-about-missing = 盤の上に点線で出ています。タップすると全部置きます。
study-add-forced = 連鎖のタイルを置く（{ $tiles }）
study-apart = タイルがはなれています
study-about-apart = 赤いタイルを、ほかのタイルと辺でつなげてください。
study-mismatch = 線の色が合っていません
study-about-mismatch = 赤い×のところで、白と黒がつながっています。
study-third-track = 3本目の線が入っています
study-about-third-track = 同じ色の線3本に合うタイルはないので、その手は打てません。
study-too-large = わくからはみ出しています
study-about-size = この盤は{ $size }×{ $size }までです。上で盤の種類をえらべます。
study-impossible = この局面にはなりません
study-ends-early = 全部のタイルを置く前に、勝負がついているはずです。
study-other-mover = このタイルでは、相手の番にしかなりません。
study-turned = このタイルでは始められないので、局面を回転しました。
study-remove = 取る
study-clear = 全部消す
study-play-on = つづける

## The study. $player is the message “player”: White or Black.

study-engine = 解析
study-explorer = 定石
study-notes = メモ
study-depth = 深さ { $depth }
study-mover =
    { $colour ->
        [white] 白の番です。
       *[black] 黒の番です。
    }
study-lines-hidden = 考えているあいだは、答えをかくしています。
study-no-moves-left = ここでゲームは終わりです。1手もどると読みすじが見られます。
study-play-line = この手順を打つ
study-lost-here = { $player }の敗着はこの手です
study-lost-at-move = { $player }の敗着は{ $number }手目です。
study-move-loses = この手は負けになります。
study-win-of =
    { $colour ->
        [white] 白の勝ち方
       *[black] 黒の勝ち方
    }
study-how-to-win = { $player }はこうして勝ちます
study-how-to-have-won = { $player }はこう打てば勝てました
study-better-was = よりよい手は{ $better }
study-save-findings = メモに保存
study-findings-saved = コメントと変化として保存しました。
study-good-move = そう、いい手です！
study-not-this-one = この手ではありません
study-same-move = ゲームで打った手と同じです。
study-no-end-in-variation = ためしに打っている変化なので、ここではこうさんできません。こうさんや引き分けは、ゲームの最後の手でできます。
study-no-end-here = こうさんや引き分けは、ゲームの最後の手でできます。

## The explorer, archives and the search

study-openings = 定石をしらべる
study-about-openings = よく打たれる手と、その結果
study-move = 手
study-book = 定石集
study-results = 白・引き分け・黒
study-tally = 白の勝ち{ $white }、引き分け{ $draws }、黒の勝ち{ $black }
study-nothing-known = この局面からの手は、定石集にもこれらのゲームにもありません。
study-other-variants = べつの種類の盤で打たれた{ $games }件は、数えていません：
study-games-from = ゲームの出どころ
study-my-games = 自分のきろく
study-open-archive = 棋譜集を開く
study-keep-archive = 棋譜集として保存
study-search-archive = この棋譜集をさがす
study-remove-archive = この棋譜集を消す
study-sure-to-remove = 元に戻せません。
study-keep-it = 残す
study-indexing = 棋譜集をつくっています…
study-archive-kept = 棋譜集を、自分のきろくとはべつにこのブラウザーに保存しました。
study-archive-not-stored = 棋譜集を保存できませんでした。このページをとじるまでは使えます。
study-archive-removed = 棋譜集を消しました。ファイルを開けば、もとにもどせます。
study-archive-unreadable = この棋譜集は読めません。ファイルをもう一度開いてください。
study-worker-failed = ページの一部を読みこめないか、止まってしまいました。通信をたしかめて、もう一度ためしてください。
study-search = さがす
study-search-prompt = 名前かタイトル
study-any-result = すべての結果
study-any-variant = すべての盤
study-with-that-move = えらんだ手のあるものだけです。
study-show-all = すべて見る

## Publishing

study-publish-with-notes = 名前とメモつきで公開…
study-publish = 公開
study-about-study-link = このリンクには名前・コメント・変化が入り、今の手から開きます。
study-too-long = リンクは{ $most }文字までで、この研究は入りきりません。かわりにファイルを送ってください。
study-save-file = ファイルを保存
study-on-another-site = 自分のサイトにのせるには
study-copy-snippet = コードをコピー
study-copy-frame = iframeでコピー
study-snippet-copied = コードをコピーしました。
study-gif = GIF
study-making-gif = GIF…
study-coordinates = 画像に座標を入れる
study-move-numbers = 画像に手の番号を入れる

## The board on other sites. The build copies these, so each must be one line of plain text.

viewer-board = Traxのゲーム。左右の矢印キーで手をすすめたり、もどしたりできます。
viewer-open = Traxで開く
viewer-unreadable = このゲームは表示できません。
viewer-other-format = Trax のサイトでこの対局を開き、共有からコードをコピーしてください。
viewer-failed = このブラウザーかサイトでは、Traxの盤のWebAssemblyを動かせません。
