### Trax in German, written by a model. docs/contributing/extending.md says how to correct it.

## The language itself, and what the page says before it has started or when it cannot.
## The build copies these, so they must be plain text on one line.

language-name = Deutsch
boot-loading = Trax wird geladen …
boot-failed = Trax konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
boot-old = Dieser Browser ist zu alt für Trax. Bitte aktualisiere ihn oder nimm einen anderen.
boot-crashed = Trax ist leider abgestürzt.
boot-reload = Neu laden

## Buttons and parts of the page

new = Neu
undo = Zurück
redo = Vor
undone = Zurückgenommen.
redone = Wiederhergestellt.
rules = Regeln
settings = Einstellungen
home = Start
play = Spielen
close = Schließen
back = Zurück
fit = Einpassen
play-again = Noch mal spielen
board = Spielfeld. Die Pfeiltasten wählen ein Feld, die Leertaste wechselt den Stein, Enter legt ihn. Bild ab springt von Spur zu Spur, Punkt und Komma folgen einer Spur. Fragezeichen sagt die Stellung an.
announcements = Was auf dem Spielfeld passiert
moves = Züge
type-a-move = Zug eingeben
shape-name =
    { $shape ->
        [cross] Kreuz
        [slash] Schrägstrich
       *[backslash] Backslash
    }
player =
    { $colour ->
        [white] Weiß
       *[black] Schwarz
    }
on-turn = am Zug
winner = hat gewonnen

## The first screen

tagline-loop = Schließ eine Schleife.
tagline-line = Oder geh quer durch.
tap-to-play-computer = Tipp auf einen Stein und spiel gegen den Computer
tap-to-start = Tipp auf einen Stein und leg los
two-players = Zu zweit
continue-game = Partie fortsetzen
about-friends = An einem Gerät oder aus der Ferne
pick-either = Such dir einen aus.
two-ways-to-win = Zwei Wege zum Sieg
a-loop = Eine Schleife
in-your-colour = in deiner Farbe
a-line = Eine Linie

## The status

how-to-start = Wähle ein Feld neben einem Stein.
how-to-point = Zeig, wohin die Spur soll, und klick.
how-to-use-keys = Die Leertaste wechselt den Stein, Enter legt ihn.
how-to-write-a-move = Ein Zug besteht aus Spalte, Reihe und Form, etwa B1+, B1/ oder B1\.
pick-a-tile = Wähle einen Stein
hold-to-try = Zum Ausprobieren gedrückt halten.
not-allowed = Nicht erlaubt
both-complete = Mit diesem Zug sind Weiß und Schwarz zugleich am Ziel. Dann gewinnt, wer ihn gemacht hat.
only-trying = Diese Züge probierst du nur aus.
you-win = Du hast gewonnen!
you-lose = Diesmal verloren
it-is-a-draw = Unentschieden
where-it-went-wrong = Woran lag es?
share-result = Ergebnis teilen
share-picture = Mit Bild teilen
result-copied = Kopiert. Füg es in eine Nachricht ein.
try-level = Probier Stufe { $level }
i-beat = Ich habe den Computer auf Stufe { $level } besiegt!
levels-beaten = Geschaffte Stufen: { $beaten } von 10
not-on-ladder = Eine Stufe ist geschafft, wenn du vom ersten Stein an selbst gegen sie spielst.
frame-is-fixed = Alle vier Ränder stehen fest

## Who plays

you = Du
person = Jemand hier
add-name = Dein Name?
friend = Gegenüber
friend-by-links = Jemand per Link
by-links = Per Link
swap-colours = Farben tauschen
computer = Computer
play-a-friend = Mit Freunden spielen
play-the-computer = Gegen den Computer
player-of =
    { $colour ->
        [white] Spielt Weiß
       *[black] Spielt Schwarz
    }
who-plays =
    { $colour ->
        [white] Wer spielt Weiß?
       *[black] Wer spielt Schwarz?
    }
person-or-level = Du, jemand anderes oder der Computer
for-next-game = Diese Partie ist zu Ende. Deine Wahl gilt für die nächste.
thinking-time = Zeit pro Zug bei voller Stärke
ponder = Auch rechnen, wenn ich dran bin
done = Fertig

## The computer

computer-starts = Der Computer fängt an
you-play =
    { $colour ->
        [white] Du spielst Weiß.
       *[black] Du spielst Schwarz.
    }
computer-plays-itself = Der Computer spielt beide Farben.
your-turn =
    { $colour ->
        [white] Du bist dran, Weiß
       *[black] Du bist dran, Schwarz
    }
computers-turn = Der Computer ist dran
enter-it-afterwards = Warte seinen Zug ab, dann bist du dran.
let-it-move-first = Lass ihn erst ziehen oder wähle „Zurück“.
pause = Pause
paused = Der Computer macht Pause.
play-on = Ab hier weiterspielen
computer-loading = Der Computer wird geladen.
computer-stopped = Der Computer ist ausgefallen
restarting = Er wird neu gestartet. Deine Partie bleibt erhalten.
computer-failed = Der Computer kann nicht spielen
game-is-kept = Deine Partie bleibt erhalten. Prüfe deine Verbindung und versuch es noch einmal.
try-again = Noch mal versuchen

## A new game

new-game = Neue Partie
variant = Spielfeld
who-starts = Wer fängt an?
when-no-moves = Wenn kein Zug mehr geht
no-moves-rule =
    { $rule ->
        [draw] Unentschieden
       *[last-loses] Letzter Zug verliert
    }
start = Los

## Studying

more = Mehr
this-game = Diese Partie
variation = Variante
to-start = Zum Anfang
previous-move = Voriger Zug
next-move = Nächster Zug
to-end = Zum Ende
play-back = Abspielen
stop-playback = Anhalten
promote = Zur Hauptvariante machen
delete-variation = Variante löschen
delete-from-here = Ab hier löschen
promoted = Das ist jetzt die Hauptvariante.
moves-deleted = Züge gelöscht.
comment-on-game = Kommentar zur Partie
comment-too-long = Dieser Kommentar ist zu lang, um ihn hier zu ändern. In der Partiedatei steht er vollständig.
comment-limit = Ein Kommentar darf höchstens { $limit } Zeichen haben.
title = Titel
name-of =
    { $colour ->
        [white] Name von Weiß
       *[black] Name von Schwarz
    }
result = Ergebnis
resign = Aufgeben
resigns =
    { $colour ->
        [white] Weiß gibt auf
       *[black] Schwarz gibt auf
    }
agree-a-draw = Remis vereinbaren
reopen = Ergebnis zurücknehmen
game-ended = Die Partie ist zu Ende.
game-reopened = Die Partie geht weiter.
revert = Rückgängig
dismiss = Ausblenden

## The library

games = Partien
open-a-file = Datei öffnen
about-files = Von dieser Seite oder einem anderen Trax-Programm
export-all = Alle exportieren
about-exporting = Deine Partien und dein Fortschritt in einer Datei
no-games-yet = Hier werden alle deine Partien gesammelt. Du kannst auch eine Datei auf die Seite ziehen.
paste-a-game = Partie oder Link einfügen
about-pasting = Züge aus einer Nachricht oder von einer Website
open-pasted = Öffnen
unfinished = Nicht beendet
rename = Benennen
delete = Löschen
bin = Papierkorb
about-bin = Gelöschte Partien bleiben 30 Tage hier. Sie belegen Platz, bis der Papierkorb geleert wird.
about-bin-way = Gelöschte Partien, 30 Tage lang
empty-the-bin = Papierkorb leeren
sure-to-empty-bin = Alle Partien im Papierkorb löschen? Du kannst sie nicht zurückholen.
delete-for-good = Ja, löschen
keep-them = Behalten
restore = Zurückholen
cannot-save = Speichern geht nicht: Der Speicher des Browsers ist voll oder gesperrt.
make-room = Papierkorb öffnen
download = Herunterladen
game-set-aside = Eine gespeicherte Partie ist beschädigt oder stammt aus einer neueren Version. Sie bleibt erhalten, lässt sich hier aber nicht öffnen.
kept-as-copy = Diese Partie wurde auch in einem anderen Tab geändert. Du findest beide unter „Partien“.
copy-kept = Deine Änderung steht in einer Kopie dieser Partie, unter „Partien“.
deleted-elsewhere = Diese Partie wurde in einem anderen Tab gelöscht. Sie liegt unter „Partien“ im Papierkorb.
not-persistent = Wenn du lange wegbleibst, löscht dieser Browser vielleicht deine Partien. Mit „Alle exportieren“ sicherst du sie.
progress-added = Deine Lektionen und Rätsel wurden auch übernommen.

## Sharing

share = Teilen
link = Link
about-links = Der Link enthält die Züge, aber keine Namen, Kommentare oder Varianten. Wer ihn bekommt, kann ziehen und einen Link zurückschicken.
link-holds = Was willst du senden?
whole-game = Die ganze Partie
up-to-here = Die Züge bis hier
send-link = Link senden
copy-link = Link kopieren
send-your-move = Deinen Zug senden
send-the-result = Ergebnis senden
take-back-my-move = Meinen Zug zurücknehmen
move-taken-back = Dein Zug ist zurückgenommen. Sende deinem Gegenüber den Link.
offer-a-draw = Remis anbieten
offer-is-ready = Dein nächster Link bietet Remis an.
send-the-offer = Angebot senden
send-the-change = Änderung senden
send-again = Noch einmal senden
friend-offers-draw = Dir wird Remis angeboten. Nimm an oder ziehe.
waiting-for-link = Warte auf den Link mit der Antwort.
link-copied = Der Link ist kopiert.
copy-it-yourself = Kopiere den Link aus dem Feld oben.
link-diverges = Der Link weicht von deiner Partie ab und wird deshalb zur Variante.
link-takes-back = Dein Gegenüber hat die Partie geändert. Die bisherigen Züge bleiben als Variante erhalten.
link-is-earlier = Deine Partie ist schon weiter als dieser Link.
save-as = Speichern als
export = Exportieren
game-file = Partie (.trx)
png-picture = PNG
svg-picture = SVG

## Opening

choose-a-game = Wähle eine Partie
reading = Wird gelesen …
add-all = Alle hinzufügen
no-room-for-more = Mehr konnte der Browser nicht speichern.
open-as-unlimited = Als unbegrenzt öffnen
read-as = Partien ohne Angabe zum Spielfeld gelten als
read-as-unlimited = Die Partie nennt kein Spielfeld und passt nicht auf 8 × 8. Sie gilt daher als unbegrenzt.
cannot-open-file = Die Datei lässt sich nicht öffnen
cannot-open-link = Der Link lässt sich nicht öffnen
cannot-open-text = Der Text lässt sich nicht öffnen
file-unavailable = Der Browser konnte sie nicht lesen.
reader-failed = Das Lesen wurde abgebrochen. Prüfe deine Verbindung und versuch es noch einmal.

## Settings

language = Sprache
language-failed = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
theme = Design
automatic = Automatisch
light = Hell
dark = Dunkel
sound = Töne
while-playing = Beim Spielen
move-box = Notation zeigen und Züge eintippen
unofficial = Trax wurde von David Smith erfunden, der Name ist eine Marke. Dies ist eine inoffizielle Version.

## How to play

how-to-play = So geht’s
more-rules = Weitere Regeln und wie man zieht
special-rules = Diese Partie weicht von den Regeln unten ab
last-to-move-loses = Geht kein Zug mehr, verliert, wer zuletzt gezogen hat.
help-title-laying = Leg einen Stein
help-text-laying = Ihr legt abwechselnd einen Stein an. Weiß muss an Weiß passen und Schwarz an Schwarz. Du darfst beide Farben verlängern.
help-title-forced = Erzwungene Steine
help-text-forced = Führen zwei Spuren einer Farbe in ein leeres Feld, passt dort nur ein Stein. Er wird sofort gelegt, noch im selben Zug, und kann weitere erzwingen. Goldene Punkte zeigen, welche Steine der letzte Zug erzwungen hat.
help-title-loop = Gewinne mit einer Schleife
help-text-loop = Schließ eine Schleife in deiner Farbe. Größe und Form sind egal.
help-title-line = Oder mit einer Linie
help-text-line = Verbinde zwei gegenüberliegende Ränder mit deiner Farbe, über 8 Spalten oder 8 Reihen. Die Linie darf sich schlängeln, aber beide Enden müssen nach außen zeigen.
help-title-frame = Der bewegliche Rahmen
help-text-frame = Das Spielfeld darf höchstens 8 Steine breit und 8 hoch werden. Der Rahmen liegt erst fest, wenn die Steine ihn ausfüllen: Dann erscheinen seine Ränder. Unter den Namen steht, wie viel Platz noch ist.
help-title-third-track = Niemals drei
help-text-third-track = Ein Zug ist verboten, wenn er drei Spuren einer Farbe in ein Feld führen würde, auch durch erzwungene Steine.
help-title-ending = Wer gewinnt?
help-text-ending = Mit einer weißen Schleife oder Linie gewinnt Weiß, mit einer schwarzen Schwarz – egal, wer den Stein gelegt hat. Schafft ein Zug beides, gewinnt, wer ihn gemacht hat. Geht kein Zug mehr, endet die Partie unentschieden. Das heißt auch Remis.
help-title-gaps = Wenn du das Brettspiel hast
help-text-gaps = Die Anleitung der tschechischen Ausgabe lässt vier Dinge offen. Dafür gelten die üblichen Trax-Regeln. Ein Zug darf nie eine dritte Spur derselben Farbe in ein Feld führen. Beide Enden einer Gewinnlinie müssen nach außen zeigen. Bringt ein Zug beide Farben ans Ziel, gewinnt, wer ihn gemacht hat. Geht kein Zug mehr, endet die Partie unentschieden.
help-title-controls = So machst du einen Zug
help-text-controls = Mit der Maus: Zeig, wohin die Spur soll, und klick. Mit dem Finger: Tipp auf ein Feld, dann auf eine Karte oder den Stein selbst; „+2“ auf einer Karte heißt zwei erzwungene Steine. Mit der Tastatur: Pfeil hoch oder runter zeigt den Cursor, die Pfeiltasten bewegen ihn, die Leertaste wechselt den Stein und Enter legt ihn. Du kannst einen Zug auch eingeben, etwa B1/.
help-title-listening = Mit einem Screenreader
help-text-listening = Jeder Zug wird mit seinen erzwungenen Steinen und Angriffen vorgelesen, ebenso das Feld unter dem Cursor. Bild ab und Bild auf springen von Spur zu Spur, deine kommen zuerst. Punkt und Komma folgen einer Spur. Fragezeichen sagt die Stellung an. Ein „Schrägstrich“ verbindet oben mit links und unten mit rechts, ein „Backslash“ oben mit rechts und unten mit links.

## Lists

list-separator = { ", " }
and-separator = { " und " }
full-stop = { ". " }

## How the game stands

lay-first-tile =
    { $colour ->
        [white] Weiß, leg den ersten Stein
       *[black] Schwarz, leg den ersten Stein
    }
to-move =
    { $colour ->
        [white] Weiß ist dran
       *[black] Schwarz ist dran
    }
thinking =
    { $colour ->
        [white] Weiß überlegt
       *[black] Schwarz überlegt
    }
level = Stufe { $level }
named-level =
    { $level ->
        [1] { $level } · Erste Schritte
        [2] { $level } · Sanft
        [3] { $level } · Gemütlich
        [4] { $level } · Wachsam
        [5] { $level } · Listig
        [6] { $level } · Zäh
        [7] { $level } · Stark
        [8] { $level } · Profi
        [9] { $level } · Meisterhaft
       *[10] { $level } · Volle Stärke
    }
played =
    { $forced ->
        [0] Der letzte Zug war { $played }.
        [one] { $played } hat einen Stein erzwungen.
       *[other] { $played } hat { $forced } Steine erzwungen.
    }
forced =
    { $forced ->
        [one] Der Zug hat noch einen Stein erzwungen.
       *[other] Der Zug hat noch { $forced } Steine erzwungen.
    }
would-force =
    { $forced ->
        [0] { $aimed } würde keinen Stein erzwingen.
        [one] { $aimed } würde { $forced } Stein erzwingen.
       *[other] { $aimed } würde { $forced } Steine erzwingen.
    }
frame-fixed =
    { $axis ->
        [across] Links und rechts steht der Rand jetzt fest.
       *[down] Oben und unten steht der Rand jetzt fest.
    }
result-win =
    { $colour ->
        [white]
            { $reason ->
                [loop] Weiß gewinnt mit einer Schleife
                [line] Weiß gewinnt mit einer Linie
                [no-moves] Weiß gewinnt: Kein Zug geht mehr
                [resignation] Weiß gewinnt durch Aufgabe
                [agreement] Weiß gewinnt nach Absprache
               *[time] Weiß gewinnt auf Zeit
            }
       *[black]
            { $reason ->
                [loop] Schwarz gewinnt mit einer Schleife
                [line] Schwarz gewinnt mit einer Linie
                [no-moves] Schwarz gewinnt: Kein Zug geht mehr
                [resignation] Schwarz gewinnt durch Aufgabe
                [agreement] Schwarz gewinnt nach Absprache
               *[time] Schwarz gewinnt auf Zeit
            }
    }
result-draw =
    { $reason ->
        [loop] Remis durch eine Schleife
        [line] Remis durch eine Linie
        [no-moves] Remis: Kein Zug geht mehr
        [resignation] Remis durch Aufgabe
        [agreement] Remis vereinbart
       *[time] Remis durch Zeitablauf
    }
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
game-length =
    { move-count }, { $tiles ->
        [one] { $tiles } Stein.
       *[other] { $tiles } Steine.
    }
completed-for-opponent =
    { $colour ->
        [white] Weiß hat die schwarze Spur selbst vollendet.
       *[black] Schwarz hat die weiße Spur selbst vollendet.
    }
room-left =
    Noch Platz für { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    } und { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    }
comment-on = Kommentar zu Zug { $number }, { $played }

## Variants. $size is the frame’s side in tiles, and $length the shortest line that wins.

across-lines = über { $length } Reihen oder Spalten
variant-name-framed = { $size } × { $size }
variant-name-framed-loops = Loop Trax { $size } × { $size }
variant-name-unlimited = Unbegrenzt
variant-name-loops = Loop Trax
variant-note-boxed = Wie das Brettspiel: höchstens 8 Steine breit und hoch.
variant-note-framed = Höchstens { $size } Steine breit und hoch. Eine Linie muss über { $length } reichen.
variant-note-framed-loops = Höchstens { $size } Steine breit und hoch. Nur Schleifen gewinnen.
variant-note-unlimited = Kein Rahmen. Eine Linie reicht über die ganze Stellung: mindestens { $length } Steine.
variant-note-loops = Kein Rahmen. Nur Schleifen gewinnen.

## Why a move is refused

not-a-move = „{ $text }“ ist kein Zug
cannot-play = Zug { $number }, „{ $text }“, ist nicht möglich
refusal-game-over = Die Partie ist zu Ende.
refusal-not-a-first-move = Der erste Zug ist @0+ oder @0/.
refusal-occupied = Da liegt schon ein Stein.
refusal-not-touching = Ein Stein muss mit einer Seite an einem anderen anliegen.
refusal-mismatch = Mit diesem Stein würde eine weiße Spur auf eine schwarze treffen.
refusal-frame-full =
    { $axis ->
        [across] Das liegt außerhalb des Rahmens: Er hat schon { $size } Spalten.
       *[down] Das liegt außerhalb des Rahmens: Er hat schon { $size } Reihen.
    }
refusal-size-limit =
    { $axis ->
        [across] Mehr als { $size } Spalten sind nicht möglich.
       *[down] Mehr als { $size } Reihen sind nicht möglich.
    }
refusal-three-tracks =
    { $colour ->
        [white] Drei weiße Spuren würden nach { $cell } führen. Da passt kein Stein.
       *[black] Drei schwarze Spuren würden nach { $cell } führen. Da passt kein Stein.
    }

## Dates and numbers of games in the library

day =
    { $month ->
        [1] { $day }. Jan. { $year }
        [2] { $day }. Feb. { $year }
        [3] { $day }. März { $year }
        [4] { $day }. Apr. { $year }
        [5] { $day }. Mai { $year }
        [6] { $day }. Juni { $year }
        [7] { $day }. Juli { $year }
        [8] { $day }. Aug. { $year }
        [9] { $day }. Sept. { $year }
        [10] { $day }. Okt. { $year }
        [11] { $day }. Nov. { $year }
       *[12] { $day }. Dez. { $year }
    }
games-found =
    { $games ->
        [one] { $games } Partie.
       *[other] { $games } Partien.
    }
games-unreadable = { $games } davon nicht lesbar.
games-added =
    { $games ->
        [one] { $games } Partie hinzugefügt.
       *[other] { $games } Partien hinzugefügt.
    }
games-updated =
    { $games ->
        [one] { $games } Partie wurde aktualisiert.
       *[other] { $games } Partien wurden aktualisiert.
    }
games-known =
    { $games ->
        [one] { $games } war schon da.
       *[other] { $games } waren schon da.
    }
games-deleted =
    { $games ->
        [one] { $games } Partie gelöscht.
       *[other] { $games } Partien gelöscht.
    }

## Why a file, a link or a pasted text cannot be opened

place = { $parts }:
place-line = Zeile { $line }
place-move = Zug { $number }
place-text = „{ $text }“
misspelt = Zeile { $line }: „{ $written }“ wurde als Kommentar gelesen. War „{ $meant }“ gemeint?
cause-no-game = Darin steht keine Partie.
cause-several-games = Es enthält mehrere Partien, ein Spielfeld zeigt aber nur eine.
cause-binary = Das ist kein Text.
cause-too-large = Eine Datei darf höchstens { $megabytes } MB groß sein.
cause-too-many-games = Eine Datei darf höchstens { $most } Partien enthalten.
cause-too-many-moves = Eine Partie darf samt Varianten höchstens { $most } Züge haben.
cause-too-deep = Varianten dürfen höchstens { $most } Ebenen tief sein.
cause-newer-version = Das stammt aus einer neueren Version. Lade die Seite neu und versuch es noch einmal.
cause-unknown-variant = Diese Spielart gibt es hier nicht.
cause-old-shape = In der alten Notation passt dieser Buchstabe nicht zu den Spuren, die in das Feld führen.
cause-wrong-number = Die Nummer ist nicht die nächste. Ein Zug fehlt also oder ist doppelt.
cause-ambiguous = Das kann ein Zug oder ein Kommentar sein. Setz es in eine eigene Zeile oder in geschweifte Klammern.
cause-unclosed = Die Klammer wird nicht geschlossen.
cause-malformed = Das ist nicht zu verstehen.
cause-link-cut-short = Er ist abgeschnitten. Lass dir den ganzen Link schicken.
cause-link-altered = Er wurde verändert. Lass ihn dir noch einmal schicken.
cause-link-too-large = Entpackt ist er viel größer als jede Studie.

## Hints, warnings, review and analysis. $moves counts only the winner’s moves.

advice-attacks = Angriffe
advice-mark-attacks = Angriffe auf dem Spielfeld zeigen
advice-attacks-for = Sichtbar für
advice-no-attack-yet = Gerade greift niemand an. Sobald es passiert, siehst du es.
advice-nobody = Niemanden
advice-both = Beide
advice-hint = Tipp
advice-looking = Ein guter Zug wird gesucht …
advice-show-the-move = Zug zeigen
advice-play-it = Diesen Zug spielen
advice-guard = Vor Zügen warnen, die sofort verlieren
advice-that-move-loses = Vorsicht, dieser Zug verliert
advice-choose-another = Anders ziehen
advice-play-anyway = Trotzdem spielen
advice-coach = Coach
advice-review = Rückblick
advice-reviewing = Die Züge werden geprüft …
advice-graph = Diagramm: Wer lag wann vorn?
advice-from-move = Ab Zug
advice-turning-points = Wendepunkte
advice-show-why = Warum?
advice-better-move = Besserer Zug
advice-try-again = Noch mal versuchen
advice-what-could-follow = So könnte es weitergehen
advice-better-way = So würde der Computer spielen
advice-return = Zurück zur Partie
advice-only-a-preview = Nur eine Vorschau
advice-level = Niemand liegt vorn
advice-attack =
    { $colour ->
        [white] Weiß greift auf { $cells } an.
       *[black] Schwarz greift auf { $cells } an.
    }
advice-marked-attack =
    { $colour ->
        [white] Weiß greift an. Achte auf die Markierungen.
       *[black] Schwarz greift an. Achte auf die Markierungen.
    }
advice-look-at = Schau auf { $cell }. Welcher Stein gehört dorthin?
advice-look-at-ring = Schau auf das markierte Feld. Welcher Stein gehört dorthin?
advice-this-move = Dieser Zug
advice-would-complete =
    { $colour ->
        [white]
            { $track ->
                [loop] So würde er die weiße Schleife schließen.
               *[line] So würde er die weiße Linie vollenden.
            }
       *[black]
            { $track ->
                [loop] So würde er die schwarze Schleife schließen.
               *[line] So würde er die schwarze Linie vollenden.
            }
    }
advice-would-allow =
    { $colour ->
        [white]
            { $track ->
                [loop] So könnte Weiß dann eine Schleife schließen.
               *[line] So könnte Weiß dann eine Linie vollenden.
            }
       *[black]
            { $track ->
                [loop] So könnte Schwarz dann eine Schleife schließen.
               *[line] So könnte Schwarz dann eine Linie vollenden.
            }
    }
advice-played =
    { $colour ->
        [white] Zug { $number }: Weiß spielte { $played }
       *[black] Zug { $number }: Schwarz spielte { $played }
    }
slip-lost-at-once = Der gespielte Zug hat die Partie beendet, und die andere Farbe hat gewonnen.
slip-allowed-win =
    { $moves ->
        [one] { $player } kann jetzt in { $moves } Zug gewinnen.
       *[other] { $player } kann jetzt in { $moves } Zügen gewinnen.
    }
slip-missed-win =
    { $moves ->
        [one] { $player } hat einen Sieg in { $moves } Zug verpasst.
       *[other] { $player } hat einen Sieg in { $moves } Zügen verpasst.
    }
slip-allowed-long-win =
    { $colour ->
        [white] Danach gewinnt Weiß bei bestem Spiel.
       *[black] Danach gewinnt Schwarz bei bestem Spiel.
    }
slip-missed-long-win = { $player } hat einen sicheren Sieg verpasst.
slip-mistake =
    { $colour ->
        [white] Danach hatte Weiß es leichter.
       *[black] Danach hatte Schwarz es leichter.
    }
advice-turning-points-found =
    { $found ->
        [0] Kein großer Fehler gefunden.
        [one] Die Partie hatte einen Wendepunkt. Schau ihn dir an.
       *[other] Die Partie hatte { $found } Wendepunkte. Wähle einen aus.
    }
advice-find-better = Finde einen besseren Zug als { $played }.
advice-wins-in =
    { $colour ->
        [white]
            { $moves ->
                [one] Weiß gewinnt in { $moves } Zug
               *[other] Weiß gewinnt in { $moves } Zügen
            }
       *[black]
            { $moves ->
                [one] Schwarz gewinnt in { $moves } Zug
               *[other] Schwarz gewinnt in { $moves } Zügen
            }
    }
advice-draw-with-best-play = Remis bei bestem Spiel
advice-draw = Remis
advice-another-move-drew = Davor war die Partie bei bestem Spiel remis.
advice-where-it-turned = Wo es kippte
turned-computer-had = Hier hatte der Computer { $pattern }
turned-opponent-had = Hier hatte die Gegenseite { $pattern }
turned-you-had = Hier hattest du { $pattern }
advice-long-win = Es dauert einige Züge, aber keine Abwehr hilft.
advice-your-tile-allowed = Dein letzter Stein hat das zugelassen.
advice-you-completed = Hier hat dein eigener Stein die Partie beendet
advice-about-completing = Er bringt der anderen Farbe den Sieg, egal wer ihn legt.
advice-you-slipped = Hier hattest du einen besseren Zug
advice-about-slipping = Nach deinem Zug stand die Gegenseite deutlich besser.
advice-slid-away = Ab hier ist die Partie entglitten
advice-about-sliding = Kein einzelner Zug war schuld. Du bist nach und nach zurückgefallen.
advice-no-one-mistake = Du hast keinen großen Fehler gemacht
advice-about-no-mistake = Der Computer findet keinen Zug von dir, der die Partie verloren hat.
advice-searching = Ich suche, wo es kippte
advice-show-me = Zeig es mir
advice-full-review = Ganzer Rückblick
advice-find-any-better = Finde einen besseren Zug als den aus der Partie.
slid-from =
    { $colour ->
        [white] Weiß geriet ab Zug { $number } in Rückstand.
       *[black] Schwarz geriet ab Zug { $number } in Rückstand.
    }
advice-wins-with-best-play =
    { $colour ->
        [white] Weiß gewinnt bei bestem Spiel
       *[black] Schwarz gewinnt bei bestem Spiel
    }
advice-wins =
    { $colour ->
        [white] Weiß gewinnt
       *[black] Schwarz gewinnt
    }
advice-stands-better =
    { $colour ->
        [white] Weiß liegt vorn
       *[black] Schwarz liegt vorn
    }
advice-share =
    { $colour ->
        [white] Weiß { $share } %
       *[black] Schwarz { $share } %
    }

## Why a hint suggests the move $chosen. $colour is the opponent.

reason-wins =
    { $track ->
        [loop] { $chosen } schließt deine Schleife und gewinnt.
       *[line] { $chosen } vollendet deine Linie und gewinnt.
    }
reason-wins-in =
    { $moves ->
        [one] { $chosen } gewinnt sofort.
       *[other] { $chosen } gewinnt in { $moves } Zügen.
    }
reason-wins-with-best-play = { $chosen } gewinnt bei bestem Spiel.
reason-keeps-draw = { $chosen } hält bei bestem Spiel das Remis.
reason-all-lose = { $chosen } ist deine beste Chance. Spielt dein Gegenüber gut, verliert aber jeder Zug.
reason-stops =
    { $colour ->
        [white]
            { $track ->
                [loop] { $chosen } verhindert die weiße Schleife.
               *[line] { $chosen } verhindert die weiße Linie.
            }
       *[black]
            { $track ->
                [loop] { $chosen } verhindert die schwarze Schleife.
               *[line] { $chosen } verhindert die schwarze Linie.
            }
    }
reason-stops-threat = { $chosen } verhindert { $pattern } der Gegenseite.
reason-attacks = { $chosen } ist ein Angriff, der abgewehrt werden muss.
reason-threatens = { $chosen } bereitet { $pattern } vor. Die Gegenseite muss sich wehren.
reason-counter-attacks = { $chosen } wehrt den Angriff ab und greift selbst an.
reason-uses = { $chosen } verbraucht { $pattern } für einen Angriff, der abgewehrt werden muss.
reason-spoils = { $chosen } nimmt der Gegenseite { $pattern } und damit einen Angriff.
reason-makes = { $chosen } bringt dir { $pattern }: einen Angriff für später.
reason-stretches = { $chosen } verlängert deine Spur: Sie reicht jetzt { $tiles } Steine weit.
reason-fixes-frame = { $chosen } legt zwei Ränder des Rahmens fest. Dahinter geht es nicht weiter.
pattern-object =
    { $object ->
        [attack] einen Angriff
        [corner] eine Ecke
        [pair] ein verbindbares Paar
        [l] eine L-Drohung
        [edge] eine Kantendrohung
        [cave] einen Höhlenangriff
        [line] eine Liniendrohung
        [stages] eine Angriffsserie
       *[win] einen sicheren Sieg
    }
pattern-about =
    { $term ->
        [attack] Der markierten Spur fehlt nur noch ein Zug.
        [l] Beim L bringt ein Zug zwei Angriffe, und nur einer lässt sich abwehren.
        [edge] Bei der Kantendrohung greift ein Zug an, und nach jeder Abwehr bleibt ein L.
        [cave] Ein Höhlenangriff führt zwischen Steine, wo ihn nichts aufhält.
        [line] Bei der Liniendrohung folgt Angriff auf Angriff, bis die Linie fertig ist.
       *[stages] In einer Angriffsserie folgt auf jede Abwehr ein neuer Angriff, bis einer gewinnt.
    }
pattern-question =
    { $word ->
        [attack] Was ist ein Angriff?
        [corner] Was ist eine Ecke?
        [pair] Was ist ein Paar?
        [l] Was ist ein L?
        [edge] Was ist eine Kantendrohung?
        [cave] Was ist eine Höhle?
        [line] Wie stoppt man eine Linie?
        [counter-attack] Was ist ein Gegenangriff?
        [frame] Wie hilft der Rahmen?
       *[stages] Wann klappt eine Drohung?
    }
line-step =
    { $deed ->
        [completes-loop] { $player } schließt die Schleife und gewinnt.
        [completes-line] { $player } vollendet die Linie und gewinnt.
        [completes-other] { $player } vollendet die Spur der anderen Farbe und verliert.
        [stops-one] { $player } kann nur einen der Angriffe abwehren.
        [leaves-attack] { $player } wehrt den Angriff nicht ab.
        [gives-attack] { $player } schenkt der anderen Farbe einen Angriff.
        [counter-attacks] { $player } wehrt ab und greift selbst an.
        [two-attacks] { $player } greift doppelt an.
        [attacks] { $player } greift an.
        [stops] { $player } wehrt den Angriff ab.
       *[quiet] { $player } macht einen stillen Zug, ohne Angriff.
    }
reason-quiet = { $chosen } ist das Beste, was der Computer findet.

## What a screen reader says about the board

spoken-move = { $cell } { shape-name }
narration-empty-board = Das Spielfeld ist leer.
narration-position =
    Nach { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }: { $columns ->
        [one] eine Spalte
       *[other] { $columns } Spalten
    } und { $rows ->
        [one] eine Reihe.
       *[other] { $rows } Reihen.
    }
narration-played =
    { $colour ->
        [white] Weiß hat { $played } gespielt.
       *[black] Schwarz hat { $played } gespielt.
    }
narration-renamed = Die Felder haben neue Namen.
narration-now-called = Dieser Stein heißt jetzt { $cell }.
narration-forced = Das erzwingt { $moves }.
narration-would-force = Das würde { $moves } erzwingen.
narration-attack =
    { $colour ->
        [white]
            { $track ->
                [loop] Weiß greift mit einer Schleife an.
               *[line] Weiß greift mit einer Linie an.
            }
       *[black]
            { $track ->
                [loop] Schwarz greift mit einer Schleife an.
               *[line] Schwarz greift mit einer Linie an.
            }
    }
narration-attack-at =
    { $colour ->
        [white]
            { $track ->
                [loop] Weiß greift auf { $cell } mit einer Schleife an.
               *[line] Weiß greift auf { $cell } mit einer Linie an.
            }
       *[black]
            { $track ->
                [loop] Schwarz greift auf { $cell } mit einer Schleife an.
               *[line] Schwarz greift auf { $cell } mit einer Linie an.
            }
    }
narration-course =
    von { $from ->
        [top] oben
        [right] rechts
        [bottom] unten
       *[left] links
    } nach { $to ->
        [top] oben
        [right] rechts
        [bottom] unten
       *[left] links
    }
narration-tile = { $cell }: Weiß { $white }, Schwarz { $black }.
narration-loose-tile = Weiß { $white }, Schwarz { $black }
narration-offer = Vorschau { $offered }: Weiß { $white }, Schwarz { $black }.
narration-empty = { $cell } ist leer.
narration-enters =
    { $colour ->
        [white]
            { $side ->
                [top] Weiß kommt von oben.
                [right] Weiß kommt von rechts.
                [bottom] Weiß kommt von unten.
               *[left] Weiß kommt von links.
            }
       *[black]
            { $side ->
                [top] Schwarz kommt von oben.
                [right] Schwarz kommt von rechts.
                [bottom] Schwarz kommt von unten.
               *[left] Schwarz kommt von links.
            }
    }
narration-track =
    { $colour ->
        [white]
            { $tiles ->
                [one] Spur { $number } von { $total }: weiß, ein Stein. Ihre Enden führen { $first } und { $last }.
               *[other] Spur { $number } von { $total }: weiß, { $tiles } Steine. Ihre Enden führen { $first } und { $last }.
            }
       *[black]
            { $tiles ->
                [one] Spur { $number } von { $total }: schwarz, ein Stein. Ihre Enden führen { $first } und { $last }.
               *[other] Spur { $number } von { $total }: schwarz, { $tiles } Steine. Ihre Enden führen { $first } und { $last }.
            }
    }
narration-end-at-cell =
    { $side ->
        [top] nach oben zu { $cell }
        [right] nach rechts zu { $cell }
        [bottom] nach unten zu { $cell }
       *[left] nach links zu { $cell }
    }
narration-end-at-frame =
    { $side ->
        [top] nach oben zum Rahmen
        [right] nach rechts zum Rahmen
        [bottom] nach unten zum Rahmen
       *[left] nach links zum Rahmen
    }
narration-end-of-track = Hier endet die Spur.
narration-completed =
    { $colour ->
        [white] Die weiße Gewinnspur läuft über { $cells }.
       *[black] Die schwarze Gewinnspur läuft über { $cells }.
    }
narration-marked-track =
    { $colour ->
        [white] Die weiße Spur über { $cells } ist markiert.
       *[black] Die schwarze Spur über { $cells } ist markiert.
    }
narration-marked = { $cell } ist markiert.

## The screens of lessons and puzzles

training-learn = Lernen
training-lessons = Lektionen
training-puzzles = Rätsel
training-puzzle = Rätsel
training-chapter =
    { $chapter ->
        [rules] Die Regeln in fünf Minuten
       *[strategy] So gewinnst du
    }
training-loading = Wird geladen …
training-failed =
    { $failure ->
        [unreachable] Sie konnten nicht geladen werden. Prüfe deine Verbindung.
       *[different] Sie passen nicht zu dieser Version der Seite. Lade die Seite neu.
    }
training-not-in-list = Der Link führt hier ins Leere. Wähle etwas anderes.
training-game-waits = Deine Partie wartet auf dich.
training-finished = Geschafft
training-step = Schritt
training-continue = Weiter
training-next-lesson = Nächste Lektion
training-lesson-finished = Lektion geschafft!
training-play = Eine Partie spielen
training-back-to-game = Meine Partie
training-restart = Von vorn
training-hint = Tipp
training-solution = Lösung
training-rating = Deine Wertung
training-about-rating = Deine Wertung steigt, wenn du ein neues Rätsel ohne Fehler und ohne Hilfe löst. Dann werden die Rätsel schwerer. Bei einem Fehler oder Tipp sinkt sie.
training-new-to-trax = Neu bei Trax?
training-about-lessons = Lern es in fünf Minuten
training-keep-learning = Weiterlernen
training-lessons-done =
    { $lessons ->
        [one] { $lessons } Lektion geschafft
       *[other] { $lessons } Lektionen geschafft
    }
training-numbered-daily = Tagesrätsel Nr. { $number }
training-solve = Lösen
training-solve-again = Noch mal lösen
training-done-today = Für heute geschafft
training-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
training-streak-goes-on =
    { $days ->
        [one] Komm morgen wieder, dann sind es zwei Tage in Folge.
       *[other] Schon { $days } Tage in Folge! Morgen gibt es ein neues Rätsel.
    }
training-rated = Rätsel mit Wertung
training-rating-is = Deine Wertung: { $rating }
training-run = Drei-Minuten-Sprint
training-about-run = Wie viele schaffst du?
training-best-run = Dein Rekord: { $puzzles }
training-run-again = Neuer Sprint
training-time-is-up = Die Zeit ist um! Du hast { $puzzles } Rätsel gelöst.
training-new-best = Das ist dein neuer Rekord!
training-missed = Verpasste Rätsel
training-missed-count =
    { $puzzles ->
        [one] { $puzzles } Rätsel, das nicht geklappt hat
       *[other] { $puzzles } Rätsel, die nicht geklappt haben
    }
training-own = Aus deinen Partien
training-own-waiting =
    { $puzzles ->
        [one] Ein Fehler zum Verbessern
       *[other] { $puzzles } Fehler zum Verbessern
    }
training-own-later = Sie kommen an einem anderen Tag wieder
training-variant = Rätsel für
training-choices = Variante und Schwierigkeit
training-start-as = Einsteigen als
training-start =
    { $start ->
        [beginner] Neuling
        [club] Geübt
       *[strong] Stark
    }
training-progress = Dein Fortschritt
training-about-progress = Wertung, Ergebnisse und was du üben kannst
training-rating-over-time = Wertung bei Rätseln
training-rating-from-to = Deine Wertung ging von { $from } auf { $to }.
training-no-rating-yet = Versuch ein Rätsel mit Wertung, dann beginnt hier die Kurve.
training-against-levels = Gegen den Computer
training-no-games-yet = Spiel eine Partie gegen den Computer zu Ende, dann zählt sie hier.
training-won = Siege
training-drawn = Remis
training-lost = Verloren
training-most-missed = Was du am häufigsten übersiehst
training-missed-times =
    { $times ->
        [one] Einmal übersehen
       *[other] { $times }-mal übersehen
    }
training-no-mistakes-yet = Noch keine Fehler. Hier erscheinen die aus deinen Partien und Rätseln.
training-train = Üben
training-solved-count = { $puzzles } gelöst
training-themes = Themen
training-theme =
    { $theme ->
        [loop] Schleifen
        [line] Linien
        [chain] Kettenreaktionen
        [two-attacks] Doppelangriffe
        [l] L-Drohungen
        [edge-threat] Kantendrohungen
        [cave] Höhlenangriffe
        [quiet] Stille Züge
        [edge] Am Rand
       *[defence] Verteidigung
    }
training-difficulty = Wie schwer?
training-any-grade = Egal
training-grade =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
training-more-puzzles = Mehr Rätsel
training-next-puzzle = Nächstes Rätsel
training-win-in =
    { $moves ->
        [one] Gewinne in { $moves } Zug
       *[other] Gewinne in { $moves } Zügen
    }
training-about-winning =
    { $colour ->
        [white] Bau eine weiße Schleife oder Linie.
       *[black] Bau eine schwarze Schleife oder Linie.
    }
training-defend = Finde die einzige Abwehr
training-about-defending =
    { $colour ->
        [white] Nur ein Zug verhindert, dass Weiß gewinnt.
       *[black] Nur ein Zug verhindert, dass Schwarz gewinnt.
    }
training-about-any-defence =
    { $colour ->
        [white] In der Partie konnte Weiß nach deinem Zug gewinnen.
       *[black] In der Partie konnte Schwarz nach deinem Zug gewinnen.
    }
training-no-win-against-it = Dagegen findet der Computer keinen Sieg.
training-why-it-works = Warum es klappt
training-find-safe-move = Finde einen sicheren Zug
training-defended = Jeder andere Zug hätte verloren.
training-checking = Dein Zug wird geprüft …
training-right = Guter Zug!
training-solved = Gelöst!
training-shown = So geht es.
training-look-at-ring = Schau auf das markierte Feld.
training-no-win-at-once = So gewinnst du nicht sofort.
training-no-win-in-time = So gewinnst du nicht schnell genug.
training-see-the-answer =
    { $colour ->
        [white] Schau, wie Weiß antwortet.
       *[black] Schau, wie Schwarz antwortet.
    }
training-loses = Dieser Zug verliert.
training-see-the-win =
    { $colour ->
        [white] Schau, wie Weiß gewinnt.
       *[black] Schau, wie Schwarz gewinnt.
    }

## The lessons of www/lessons.txt: a title, then each step’s words by its number. -right and -wrong answer
## a move, and -lost replaces -wrong when the move loses. Each may have at most 150 characters.

lesson-tracks = Steine legen
lesson-tracks-1 = Weiß und Schwarz spielen mit denselben Steinen. Leg den ersten: mit Geraden oder mit Kurven.
lesson-tracks-1-right = Jeder Stein hat eine weiße und eine schwarze Spur.
lesson-tracks-2 = Jetzt ist Schwarz dran. Leg einen Stein neben diesen. Weiß muss an Weiß passen und Schwarz an Schwarz.
lesson-tracks-2-right = Das passt. Du darfst beide Farben verlängern, nicht nur deine eigene.
lesson-tracks-3 = In das Feld mit dem lila Rahmen führen eine weiße und eine schwarze Spur. Nur zwei Steine passen dort. Leg einen davon.
lesson-tracks-3-right = Beide Spuren laufen in ihrer Farbe weiter.
lesson-tracks-3-wrong = Das passt auch, aber nimm mal das markierte Feld.
lesson-careless = Das geht, aber dann gewinnt die andere Farbe. Findest du einen Zug, der sicherer ist?

lesson-forced = Erzwungene Steine
lesson-forced-1 = Führen zwei Spuren einer Farbe in ein Feld, passt dort nur ein Stein. Er wird sofort gelegt, ganz von selbst.
lesson-forced-2 = Das ist ein erzwungener Stein. Erzwing selbst einen: Lenk eine weiße Spur zur anderen hin.
lesson-forced-2-right = Zwei Steine auf einmal! Ein erzwungener Stein gehört zu deinem Zug.
lesson-forced-2-wrong = Das hat nichts erzwungen. Zwei Spuren einer Farbe müssen in dasselbe leere Feld führen.
lesson-forced-3 = Ein erzwungener Stein kann den nächsten erzwingen. Finde einen Zug, der drei erzwingt!
lesson-forced-3-right = Eine ganze Reihe in einem Zug! Schau immer, wo die erzwungenen Steine landen.
lesson-forced-3-wrong = Das erzwingt weniger als drei. Probier einen geraden Stein auf dem markierten Feld.

lesson-loop = Mit einer Schleife gewinnen
lesson-loop-1 = Du bist Weiß. Mit einer Schleife in deiner Farbe gewinnst du. Schließ diese hier!
lesson-loop-1-right = Die Schleife ist weiß, also gewinnt Weiß.
lesson-loop-1-wrong = Die Schleife ist noch offen. Lenk ein weißes Ende zum anderen hin.
lesson-loop-2 = Eine Schleife darf beliebig groß sein. Schließ diese mit einem einzigen Zug. Erzwungene Steine helfen dir dabei.
lesson-loop-2-right = Ein Stein hat zwei weitere erzwungen, und schon ist das Oval zu.
lesson-loop-2-wrong = Sie ist noch offen. Probier das Feld zwischen den beiden weißen Enden.
lesson-loop-3 = Vorsicht! Diesen Stein hat Weiß gelegt, aber die Schleife ist schwarz. Also gewinnt Schwarz.

lesson-frame = Der Rahmen
lesson-frame-1 = Das Spielfeld darf 8 Steine breit und 8 hoch werden. Dieses ist 7 breit. Mach 8 daraus, links oder rechts.
lesson-frame-1-right = Jetzt steht der Rand links und rechts fest. Kein Stein darf darüber hinaus.
lesson-frame-1-wrong = Es ist immer noch 7 breit. Leg ganz links oder ganz rechts einen Stein an.
lesson-frame-2 = Oben und unten ist noch Platz. Dort steht der Rand erst fest, wenn es 8 Reihen sind.

lesson-line = Mit einer Linie gewinnen
lesson-line-1 = Auch eine Linie über 8 Spalten oder 8 Reihen gewinnt. Sie darf sich schlängeln. Die weiße hier reicht über 7. Bau sie fertig!
lesson-line-1-right = Von Rand zu Rand: Weiß gewinnt mit einer Linie.
lesson-line-1-wrong = Das ist noch keine Linie. Sie muss über 8 Spalten reichen, und beide Enden müssen gerade nach außen zeigen.
lesson-line-2 = Jetzt bist du Schwarz. Deine Spur erreicht die letzte Spalte, biegt dort aber ab. Führ sie zum Rand hinaus.
lesson-line-2-right = Jetzt zeigen beide Enden nach außen, und Schwarz gewinnt.
lesson-line-2-wrong = Schau auf das rechte schwarze Ende. Es muss nach rechts zeigen.

lesson-third-track = Niemals drei
lesson-third-track-1 = Ein paar Züge sind verboten. Auch einer der Steine für das markierte Feld ist nicht erlaubt. Versuch mal, ihn zu legen!
lesson-third-track-1-right = Die erzwungenen Steine würden drei Spuren einer Farbe in ein Feld führen. Da passt kein Stein.
lesson-third-track-1-wrong = Dieser Zug ist erlaubt. Lenk auf dem markierten Feld die schwarze Spur nach unten.
lesson-third-track-2 = So ein Zug zählt nicht, und du wählst neu. Mach irgendeinen anderen Zug.
lesson-third-track-2-right = Wenn gar kein Zug mehr geht und niemand gewonnen hat, endet die Partie unentschieden. Das heißt auch Remis.

lesson-fastest-loss = Die schnellste Niederlage
lesson-fastest-loss-1 = Du bist Weiß, und Schwarz hat angefangen. Mach aus deiner weißen Kurve einen Halbkreis.
lesson-fastest-loss-1-right = Noch ein Zug, und der Kreis wäre zu. Das nennt man einen Angriff.
lesson-fastest-loss-1-wrong = Das ist kein weißer Halbkreis. Beide weißen Enden müssen in dieselbe Richtung zeigen.
lesson-fastest-loss-2 = Schwarz hat nichts gemerkt und legt woanders an. Hol dir den Sieg!
lesson-fastest-loss-2-right = Dein Stein hat den letzten erzwungen. Schwarz hat nach nur vier Zügen verloren.
lesson-fastest-loss-2-wrong = Der Kreis ist noch offen. Lenk ein weißes Ende zum anderen hin.
lesson-fastest-loss-3 = Jetzt bist du Schwarz. Pass auf, dass dir das nicht passiert: Stopp den weißen Halbkreis!
lesson-fastest-loss-3-right = Abgewehrt! Jetzt kennst du alle Regeln und kannst losspielen.
lesson-fastest-loss-3-wrong = Der weiße Kreis schließt sich. Lenk ein weißes Ende vom anderen weg.

lesson-attacks = Angriffe erkennen
lesson-attacks-1 = Ein Angriff ist eine Spur, die mit einem Zug gewinnen kann. Nicht alle sind klein. Du bist Schwarz: Nutz diesen hier.
lesson-attacks-1-right = Frag dich vor jedem Zug zuerst: Kann ich sofort gewinnen?
lesson-attacks-1-wrong = So gewinnst du nicht. Probier das Feld zwischen den beiden schwarzen Enden.
lesson-attacks-2 = Frag dich dann: Kann die andere Farbe gewinnen? Du bist Weiß. Finde den schwarzen Angriff und wehr ihn ab.
lesson-attacks-2-right = Abgewehrt. Jetzt kommen die schwarzen Enden nicht mehr mit einem Zug zusammen.
lesson-attacks-2-wrong = Die schwarze Schleife schließt sich. Lenk ein Ende vom anderen weg.
lesson-attacks-3 = Auch eine lange Spur kann angreifen. Schwarz fehlt nur ein Zug zur Linie. Verhindere das!
lesson-attacks-3-right = Du hast sie vom Rand weggelenkt. Behalte lange Spuren im Auge.
lesson-attacks-3-wrong = Schwarz schafft eine Linie. Lenk ihr linkes Ende zurück, weg vom Rand.

lesson-corners = Ecken
lesson-corners-1 = Diese kleine weiße Kurve ist eine Ecke. Ein Zug macht aus einer Ecke einen Angriff. Probier es aus!
lesson-corners-1-right = Aus Ecken werden Angriffe. Darum ist es gut, viele zu haben.
lesson-corners-1-wrong = Das ist kein Angriff. Leg eine Kurve an deine Ecke, sodass ein Halbkreis entsteht.
lesson-corners-2 = Hier hast du noch keine Ecke. Bau eine weiße, aber greif nicht an.
lesson-corners-2-right = Jetzt hast du einen Angriff auf Vorrat.
lesson-corners-2-wrong = Leg einen Kurvenstein so, dass eine neue, kurze weiße Spur an zwei Seiten nach außen zeigt.
lesson-corners-2-lost = So gewinnt Schwarz. Bau deine Ecke, ohne Schwarz einen Halbkreis zu schenken.

lesson-pairs = Verbindbare Paare
lesson-pairs-1 = Zwei weiße Spuren laufen nebeneinander: ein verbindbares Paar. Verbinde sie an einem Ende.
lesson-pairs-1-right = An einem Ende verbunden, greifen sie am anderen an. Ein Paar ist so gut wie eine Ecke.
lesson-pairs-1-wrong = Sie sind noch getrennt. Lenk eine weiße Spur zur anderen hin.
lesson-pairs-2 = Hier haben beide Farben ein Paar. Finde das weiße und greif damit an.
lesson-pairs-2-right = Achte auf deine Paare und auch auf die der anderen Farbe.
lesson-pairs-2-wrong = Das ist kein weißer Angriff. Verbinde die beiden weißen Spuren, oben oder unten.
lesson-pairs-2-lost = Du hast das schwarze Paar verbunden, und Schwarz gewinnt! Verbinde die weißen Spuren.

lesson-l-threat = Die L-Drohung
lesson-l-threat-1 = Ein einzelner Angriff ist leicht abzuwehren. Aber schau: Die Steine bilden ein L, mit einer weißen Ecke an jedem Ende.
lesson-l-threat-2 = Finde einen Zug, der aus beiden Ecken Angriffe macht. Ein erzwungener Stein hilft dir.
lesson-l-threat-2-right = Zwei Angriffe auf einmal! Kein Zug wehrt beide ab.
lesson-l-threat-2-wrong = Darauf hat Schwarz eine Antwort. Leg zwischen deinen beiden Ecken an und bau zwei Halbkreise.
lesson-l-threat-2-lost = So gewinnt Schwarz. Leg zwischen deinen beiden weißen Ecken an.
lesson-l-threat-3 = Schwarz hat einen Angriff abgewehrt. Gewinne mit dem anderen.
lesson-l-threat-3-right = Das ist die L-Drohung: ein sicherer Sieg in zwei Zügen.
lesson-l-threat-3-wrong = Ein weißer Angriff ist noch da. Finde ihn und schließ die Schleife.
lesson-l-threat-4 = Jetzt hat Schwarz ein L. Zerstör es mit einem stillen Zug, bevor zwei Angriffe daraus werden!
lesson-l-threat-4-right = Das L ist weg. Kümmere dich um ein L, sobald du es siehst.
lesson-l-threat-4-wrong = Das ist ein Angriff. Probier einen stillen Zug: Zerstör eine der beiden schwarzen Ecken.
lesson-l-threat-4-lost = Schwarz gewinnt trotzdem. Zerstör eine der beiden schwarzen Ecken.

lesson-edge-threat = Die Kantendrohung
lesson-edge-threat-1 = Bei der Kantendrohung bringt ein Zug einen Angriff und ein L. Greif so an, dass rechts ein Stein erzwungen wird.
lesson-edge-threat-1-right = Schwarz muss den Angriff abwehren und hat keine Zeit für das L.
lesson-edge-threat-1-wrong = So gewinnst du nicht in drei Zügen. Leg rechts an die leuchtende Ecke an und mach einen Halbkreis daraus.
lesson-edge-threat-1-lost = So gewinnt Schwarz. Greif mit der leuchtenden weißen Ecke an.
lesson-edge-threat-2 = Schwarz hat den Angriff abgewehrt. Nutz jetzt dein L: Greif doppelt an.
lesson-edge-threat-2-right = Zwei Angriffe, und Schwarz kann nur einen abwehren.
lesson-edge-threat-2-wrong = Darauf hat Schwarz eine Antwort. Schau auf die weißen Enden an der unteren Kante.
lesson-edge-threat-2-lost = So gewinnt Schwarz. Schau auf die weißen Enden an der unteren Kante.
lesson-edge-threat-3 = Hol dir den Sieg.
lesson-edge-threat-3-right = Erst ein Angriff, dann ein L, dann die Schleife: ein sicherer Sieg in drei Zügen.
lesson-edge-threat-3-wrong = Ein weißer Angriff ist noch da. Finde ihn und schließ die Schleife.

lesson-counter-attack = Der Gegenangriff
lesson-counter-attack-1 = Schwarz greift an und hat dazu noch ein L. Drei Züge wehren den Angriff ab, aber einer davon verliert trotzdem.
lesson-counter-attack-2 = Wehr den Angriff ab und greif mit demselben Zug selbst an.
lesson-counter-attack-2-right = Ein Gegenangriff! Jetzt muss Schwarz sich verteidigen und hat keine Zeit für das L.
lesson-counter-attack-2-wrong = Schwarz gewinnt trotzdem. Lenk ein schwarzes Ende mit einer Kurve weg, die zugleich einen weißen Halbkreis bildet.
lesson-faulty-threats = Fehlerhafte Drohungen
lesson-faulty-threats-1 = Eine Drohung ist eine Angriffsserie, die gewinnt. Schwarz hat deinen Angriff nur abgewehrt. Finde den nächsten Angriff, der zum Sieg führt.
lesson-faulty-threats-1-right = Danach kommt ein L, also gewinnt diese Serie. Aber hatte Schwarz eine bessere Abwehr?
lesson-faulty-threats-1-wrong = Darauf hat Schwarz eine Antwort. Such einen Angriff, nach dem dir ein L bleibt.
lesson-faulty-threats-1-lost = So gewinnt Schwarz. Greif weiter an.
lesson-faulty-threats-2 = Einen Zug zurück. Du bist Schwarz: Wehr den Angriff ab und greif mit demselben Stein an.
lesson-faulty-threats-2-right = Ein Gegenangriff! Die Drohung war fehlerhaft.
lesson-faulty-threats-2-wrong = Weiß gewinnt trotzdem. Finde die Abwehr, die einen schwarzen Halbkreis macht.
lesson-faulty-threats-3 = Jetzt muss Weiß abwehren, und die Serie ist vorbei. Geh vor einer Drohung jede Abwehr im Kopf durch.

lesson-needless-attacks = Spar dir Angriffe auf
lesson-needless-attacks-1 = Weiß hat mit einer einzelnen Ecke angegriffen, und Schwarz hat einfach abgewehrt. Jetzt ist die Ecke weg.
lesson-needless-attacks-2 = Schlimmer noch: Wer abwehrt, kann dabei einen Vorteil bekommen. Du bist Schwarz: Wehr den Angriff ab und bau eine schwarze Ecke.
lesson-needless-attacks-2-right = Jetzt kann Weiß nicht mehr alle deine Drohungen abwehren. Der unnötige Angriff hat die Partie gekostet.
lesson-needless-attacks-2-wrong = Abgewehrt, aber es geht noch besser. Lenk das obere weiße Ende nach oben.
lesson-needless-attacks-2-lost = Die weiße Schleife schließt sich. Lenk ein weißes Ende vom anderen weg.
lesson-needless-attacks-3 = Noch mal zurück: Spiel du mit Weiß klüger. Mach einen sicheren Zug, der nicht angreift.
lesson-needless-attacks-3-right = Greif an, wenn du damit gewinnst oder dich rettest. Bis dahin sammelst du Ecken.
lesson-needless-attacks-3-wrong = Dieser Angriff verbraucht nur deine Ecke. Probier einen stillen Zug.
lesson-needless-attacks-3-lost = So gewinnt Schwarz. Probier einen Zug, der Schwarz nichts schenkt.
lesson-wasting-corners = Verschwende keine Ecken
lesson-wasting-corners-1 = Weiß und Schwarz haben je eine Ecke. Für eine Drohung reicht eine nicht, also zählt jede.
lesson-wasting-corners-2 = Weiß greift sofort an, und Schwarz wehrt ab. Weiß hat nichts gewonnen, und Schwarz hat jetzt drei Ecken.
lesson-wasting-corners-3 = Mach es besser: Behalte deine Ecke und verdirb die schwarze mit einem stillen Zug.
lesson-wasting-corners-3-right = Du hast noch einen Angriff im Vorrat, Schwarz keinen.
lesson-wasting-corners-3-wrong = Noch nicht. Führ ein Ende der schwarzen Ecke geradeaus vom anderen weg.
lesson-wasting-corners-3-lost = So gewinnt Schwarz. Mach aus der schwarzen Ecke keinen Halbkreis.
lesson-caves = Höhlen
lesson-caves-1 = Leere Felder mit Steinen auf drei Seiten sind eine Höhle. Dort ist nicht jeder Stein erlaubt. In diese führen zwei weiße Spuren.
lesson-caves-2 = Verbinde die beiden weißen Spuren oben, damit sie in die Höhle angreifen.
lesson-caves-2-right = Ein Höhlenangriff! Es ist nur einer, aber jede Abwehr ist verboten oder verliert.
lesson-caves-2-wrong = Darauf hat Schwarz eine Antwort. Bieg über den Steinen eine helle weiße Spur zur anderen.
lesson-caves-2-lost = So gewinnt Schwarz. Verbinde die weißen Spuren über der Höhle.
lesson-caves-3 = Schwarz konnte ihn nicht abwehren. Schließ die Schleife in der Höhle.
lesson-caves-3-right = Das ist der Höhlenangriff: ein sicherer Sieg in zwei Zügen.
lesson-caves-3-wrong = Dein Angriff ist noch da. Bieg ein weißes Ende zum anderen.
lesson-caves-4 = Jetzt kann Schwarz gleich in diese Höhle angreifen. Verhindere das rechtzeitig!
lesson-caves-4-right = Fürs Erste sicher. Schau bei jeder Höhle, welche Spuren hineinführen.
lesson-caves-4-wrong = Schwarz gewinnt trotzdem. Füll die Höhle oder führ die schwarzen Enden links auseinander.
lesson-defending-a-line = Eine Linie stoppen
lesson-defending-a-line-1 = Die schwarze Spur quert 7 Spalten, nur eine fehlt noch. Verbinde ein Ende mit einer anderen schwarzen Spur, damit sie umkehrt.
lesson-defending-a-line-1-right = Beide Enden führen jetzt nach rechts, also wird sie nicht gleich zur Linie.
lesson-defending-a-line-1-wrong = Schwarz vollendet sie trotzdem. Ein nur abgelenktes Ende lässt sich zurückbiegen. Schau auf die zwei schwarzen Enden links.
lesson-defending-a-line-2 = Hier ist das Spiel 8 breit, und ein schwarzes Ende ist rechts schon draußen. Halt das andere vom linken Rand fern.
lesson-defending-a-line-2-right = Vom Rand weggelenkt. Achte früh auf lange Spuren, solange Platz zum Umlenken ist.
lesson-defending-a-line-2-wrong = Schwarz führt das Ende nach links hinaus und gewinnt. Bieg es selbst nach rechts.

lesson-using-the-frame = Den Rahmen nutzen
lesson-using-the-frame-1 = Schwarz greift rechts an, und das Spielfeld ist 7 breit. Wehr den Angriff von der anderen Seite aus ab!
lesson-using-the-frame-1-right = Der Rand steht fest. Für die Schleife ist kein Platz mehr.
lesson-using-the-frame-1-wrong = So geht es auch. Aber probier mal den Trick: Leg links die achte Spalte an.
lesson-using-the-frame-1-lost = Die schwarze Schleife schließt sich. Sie braucht eine achte Spalte, also leg du diese Spalte links an.
lesson-using-the-frame-2 = Eine Spur, die in einen festen Rand zeigt, kann sich nie schließen. Dräng die Ecken der anderen Farbe dorthin, nicht deine.

## Games with a friend: invitations, live games, clocks and the score

live-at-this-screen = An diesem Gerät
live-take-turns = Wechselt euch ab
live-far-away = Weit weg
live-anyone = Mit irgendwem
live-invite = Einladung erstellen
live-about-inviting = Link senden, jetzt oder über Tage spielen
live-about-links = Jeden Zug als Nachricht senden, ohne Uhr
live-or-by-links = Oder jeden Zug als Nachricht senden
live-how-links-work = Ziehe und sende den Link in einer Nachricht. Dein Gegenüber öffnet ihn, zieht und sendet einen Link zurück.
live-find-opponent = Jemanden finden
live-about-finding = Spiel mit jemandem, der gerade wartet
live-time-for-each = Bedenkzeit pro Person
live-no-clock = Ohne Uhr
live-other-clock = Andere
live-minutes = Minuten
live-increment = Extra-Sekunden pro Zug
live-your-name = Dein Name, wenn du magst
live-more-choices = Mehr Optionen
live-your-colour = Deine Farbe in Live-Partien
live-any-colour = Egal
live-handicap = Wer sieht Angriffe in Live-Partien?
live-nobody-sees = Niemand
live-only-me = Nur ich
live-only-friend = Nur mein Gast
live-live = Live
live-nobody-waits = Gerade wartet niemand.
live-wait-for-opponent = Auf jemanden warten
live-waiting-for-friend = Warten auf deinen Gast
live-waiting-for-opponent = Warten, bis jemand mitspielt
live-send-invitation = Einladung senden
live-copy-invitation = Einladung kopieren
live-qr-code = QR-Code des Links
live-chime = Du kannst solange etwas anderes spielen. Ein Ton ruft dich, wenn es losgeht.
live-only-this-machine = Dieser Link funktioniert nur auf diesem Computer.
live-call-off = Absagen
live-join = Mitspielen
live-friend-invites = Jemand lädt dich zu Trax ein
live-with-attacks =
    { $who ->
        [you] Angriffe werden für dich markiert
        [opponent] Angriffe werden für dein Gegenüber markiert
       *[both] Angriffe werden für beide markiert
    }
live-connecting = Verbinden …
live-no-connection = Du hast keine Verbindung
live-reconnecting = Neuer Versuch …
live-move-will-be-sent = Dein Zug wird dann gesendet.
live-no-game = Diese Partie wurde nicht gefunden
live-no-server = Auf dieser Seite gibt es keine Live-Partien.
live-connected = verbunden
live-disconnected = nicht verbunden
live-watching = Du schaust zu.
live-your-turn = Du bist dran
live-leave = Gehen
live-say = Sagen
live-phrases = Nachrichten deines Gegenübers
live-take-back = Zurück
live-draw = Remis
live-rematch = Revanche
live-accept = Annehmen
live-decline = Ablehnen
live-declined = Dein Angebot wurde abgelehnt.
live-taken-back = Der Zug wurde zurückgenommen.
live-really-resign = Willst du aufgeben?
live-keep-playing = Weiterspielen
live-move-refused = Dein Zug wurde zurückgenommen
live-ten-seconds = Noch zehn Sekunden.
live-has-seat-already = Dieses Gerät spielt in der Partie schon die andere Farbe.
live-seat-not-saved = Dieser Browser kann deinen Platz nicht speichern. Lass die Seite offen oder kopiere unter „Mehr“ deine Spielerkarte.
live-go-to-game = Zur Partie
live-start-clock = Uhr starten
live-next-game = Nächste Partie
live-give-time = Zeit schenken
live-time-given = Du hast Zeit geschenkt bekommen.
live-you-gave-time = Du hast Zeit geschenkt.
live-put-away = Partie weglegen
live-about-putting-away = Ohne Ergebnis. Sie kommt zurück, wenn doch noch gezogen wird.
live-is-put-away = Die Partie ist weggelegt. Ihre Züge stehen unter „Partien“.
live-queue-move = Den nächsten Zug schon beim Warten wählen
live-move-is-queued = Dein Zug wird gespielt, sobald du dran bist
live-queued-move-dropped = Dein vorgemerkter Zug passt nicht mehr.
live-clock-unknown = Ohne Verbindung ist die Zeit unbekannt
live-when = Wann spielt ihr?
live-now = Jetzt
live-over-days = Über Tage
live-time-for-move = Zeit für jeden Zug
live-no-limit = Offen
live-waits-in-games = Du kannst die Seite schließen. Die Partie wartet unter „Partien“.
live-from-position = Aus aufgebauter Stellung
live-invite-from-here = Einladen
live-someone-else = Jemand anderes
live-hide = Ausblenden
live-is-hidden = Die Person ist ausgeblendet und kann dich nicht mehr herausfordern.
live-challenge = Herausforderung
live-waiting-for-answer = Warten auf Antwort
live-opponent-found = Jemand möchte mit dir spielen.
live-in-hours = { $hours } Std.
live-in-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
live-per-move = { $time } pro Zug
live-left = noch { $time }
live-moved-now = { $name } hat gerade gezogen.
live-moved-minutes = { $name } hat vor { $minutes } Min. gezogen.
live-moved-hours = { $name } hat vor { $hours } Std. gezogen.
live-moved-days =
    { $days ->
        [one] { $name } hat vor { $days } Tag gezogen.
       *[other] { $name } hat vor { $days } Tagen gezogen.
    }
live-running-score =
    { $lead ->
        [you] Herausfordern · Du führst { $score }
        [opponent] Herausfordern · Du liegst { $score } zurück
       *[nobody] Herausfordern · Es steht { $score }
    }
live-news =
    { $news ->
        [challenge] { $name } fordert dich heraus
        [round-begins] Deine Partie gegen { $name } beginnt.
        [joined] { $name } ist deiner Partie beigetreten.
        [time-is-short] Deine Zeit gegen { $name } läuft ab.
        [won] Du hast gegen { $name } gewonnen!
        [lost] { $name } hat eure Partie gewonnen.
        [drawn] Deine Partie mit { $name } endet remis.
       *[moved] { $name } hat gezogen. Du bist dran.
    }
live-player-card = Deine Spielerkarte
live-card-is-for = Auch auf einem anderen Gerät spielen
live-about-card = Scanne das mit deinem anderen Gerät. Deine Live-Partien, Gegner, Clubs und dein Name sind dann auch dort.
live-keep-card = Wer diese Karte hat, kann für dich ziehen. Gib sie nicht weiter.
live-lost-device = Ich habe ein Gerät verloren
live-about-new-card = Eine neue Karte sperrt alle anderen Geräte aus, und die alte gilt nicht mehr. Dieses Gerät behält deine Partien.
live-make-new-card = Neue Karte erstellen
live-keep-this-card = Nichts ändern
live-key-replaced = Das ist deine neue Karte. Andere Geräte sind ausgesperrt.
live-scan-new-card = Scanne deine neue Karte, um hier wieder zu spielen.
live-forget-me = Mich vergessen
live-about-forgetting = Der Server vergisst deinen Namen, deine Gegner und deine Clubs und gibt deine laufenden Partien auf. Ein Club, den nur du leitest, wird gelöscht. Das lässt sich nicht rückgängig machen.
live-forgotten = Der Server hat dich vergessen.
live-use-this-card = Auf diesem Gerät mit dieser Karte spielen? Tu das nur, wenn sie dir gehört.
live-use-card-of = Auf diesem Gerät als { $name } spielen? Tu das nur, wenn die Karte dir gehört.
live-use-card = Karte verwenden
live-own-games-stay = Die Live-Partien auf diesem Gerät bleiben hier. Seine Gegner und Clubs gehören zu seiner eigenen Karte: Kopiere sie vorher, wenn du sie brauchst.
live-card-is-old = Diese Karte wurde durch eine neuere ersetzt.
live-card-is-yours = Dieses Gerät hat diese Karte schon.
live-notify = Melden, wenn ich dran bin
live-notify-is-on = Du bekommst eine Mitteilung, wenn du dran bist.
live-notify-denied = Mitteilungen dieser Seite sind in den Browser-Einstellungen blockiert.
live-notify-needs-home-screen = Für Mitteilungen lege Trax über „Teilen“ auf den Home-Bildschirm und füge dort unter „Partien“ deine Spielerkarte ein.
live-notify-insecure = Diese Seite kann keine Mitteilungen senden, weil sie kein HTTPS nutzt. Du kannst sie schließen und später nachsehen, ob du am Zug bist.
live-notify-failed = Der Mitteilungsdienst des Browsers war nicht nutzbar. Versuch es später noch einmal.
live-notify-unsupported = Dieser Browser kann keine Mitteilungen zeigen. Unter „Partien“ siehst du, wer dran ist.
club-clubs = Club oder Klasse
club-about-clubs = Mit Code beitreten oder selbst gründen
club-your-club = Dein Club
club-code = Code des Clubs
club-own-name = Dein Name
club-join = Club beitreten
club-start-club = Club gründen
club-club-name = Name des Clubs oder der Klasse
club-that-is-me = Das bin ich, an einem anderen Gerät
club-waiting-for-host = Warte kurz. Die Clubleitung muss dich hereinlassen.
club-not-let-in = Die Leitung hat dich nicht hereingelassen.
club-needs-name = Gib zuerst einen Namen ein.
club-back-to-club = Zurück zum Club
club-scan-to-join = Scannen oder mit diesem Code beitreten
club-members = Mitglieder
club-host = Leitung
club-here = Da
club-this-is-you = Du
club-no-longer-in = Dieses Gerät ist nicht mehr im Club.
club-not-here = Nicht da
club-no-device = Ohne Gerät
club-challenge = Herausfordern
club-being-played = Bei einer Partie zusehen
club-admit = Hereinlassen
club-turn-away = Ablehnen
club-asks-to-join = möchte beitreten
club-other-device = möchte an einem anderen Gerät weitermachen
club-about-other-device = Dieses Gerät übernimmt Platz und Partien des Mitglieds, das alte wird ausgesperrt. Ist es wirklich dieselbe Person?
club-name = Name
club-rename = Umbenennen
club-is-host = Gehört auch zur Leitung
club-remove = Aus dem Club entfernen
club-about-removing = Laufende Partien gehen verloren, und der Club ist nicht mehr zu sehen. Die Ergebnisse bleiben.
club-pair-with = Freundschaftspartie gegen…
club-sign-out = Von diesem Gerät abmelden
club-about-signing-out = Dieses Gerät vergisst dich und deine Live-Partien. Du bleibst im Club, und die Leitung kann dich wieder hereinlassen.
club-no-tournament = Du bist dabei! Wenn ein Turnier beginnt, öffnet sich dein Brett von selbst.
club-past-tournaments = Frühere Turniere
club-new-tournament = Neues Turnier
club-tournament-name = Name des Turniers
club-minutes-available = Verfügbare Minuten
club-format = Modus
club-swiss = Schweizer System
club-round-robin = Jeder gegen jeden
club-arena = Arena: ohne Warten
club-rounds = Runden
club-automatic = Automatisch
club-at-tables = An echten Tischen
club-both-colours = Zwei Partien, mit beiden Farben
club-start = Turnier starten
club-waits-for-players = Wartet auf Teilnehmende
club-enter = Mitspielen
club-enter-all = Alle Anwesenden anmelden
club-is-entered = Spielt mit
club-sit-out = Nächste Runden aussetzen
club-sitting-out = Du setzt gerade aus.
club-i-am-back = Ich bin wieder da
club-bye = Spielfrei
club-standings = Tabelle
club-place = Platz
club-points = Punkte
club-tie-break = Feinwertung
club-draw = Unentschieden
club-not-played = Nicht gespielt
club-tap-winner = Tippe auf die Siegerseite, um ein Ergebnis einzutragen.
club-about-result = Diese Partie läuft noch. Das Ergebnis beendet sie.
club-set-result = Ergebnis eintragen
club-decided-by-host = Die Leitung hat diese Partie entschieden.
club-is-over = Beendet
club-wait-here = Deine nächste Partie öffnet sich von selbst.
club-all-results = Alle Ergebnisse
club-end = Turnier jetzt beenden
club-about-ending = Offene Partien zählen für niemanden. Das lässt sich nicht rückgängig machen.
club-save-games = Alle Partien speichern
club-save-table = Tabelle speichern
club-manage = Weitere Werkzeuge
club-big-screen = Große Anzeige
club-screen-elsewhere = Große Anzeige auf anderem Computer
club-added = Zum Club hinzugefügt.
club-about-big-screen = Öffne diesen Link am Computer mit dem Beamer. Er zeigt die Namen und Partien des Clubs und kann nichts ändern.
club-who-may-join = Wer beitreten darf
club-for-three-hours = Drei Stunden: alle mit Code
club-always = Immer: alle mit Code
club-ask-me = Nur wen ich hereinlasse
club-add-by-name = Jemanden ohne Gerät hinzufügen
club-add = Hinzufügen
club-send-everyone = Alle zu einer Lektion oder Aufgabe schicken
club-todays-puzzle = Aufgabe des Tages
club-puzzle-link = Oder Link einer Aufgabe einfügen
club-send = Senden
club-no-puzzle-link = Das ist kein Link einer Aufgabe. Öffne eine und kopiere ihre Adresse.
club-open-task = Heutige Übung
club-has-finished = Fertig
club-delete = Club löschen
club-about-deleting = Der Club wird mit allen Namen, Partien und Ergebnissen endgültig gelöscht.
club-round = Runde { $number } von { $last }
club-start-round = Runde { $number } starten
club-undecided = Offene Partien: { $number }
club-your-place = Dein Platz: { $number } von { $last }. Punkte: { $points }.
club-present = Anwesend: { $number }
club-table = Tisch { $number }
club-wins = { $name } gewinnt
club-finished = { $number } von { $last } fertig
live-in-minutes = { $minutes } Min.
live-in-seconds = { $seconds } Sek.
live-you-are =
    { $colour ->
        [white] Du bist Weiß
       *[black] Du bist Schwarz
    }
live-waiting =
    { $people ->
        [one] Jemand möchte spielen
       *[other] { $people } Leute möchten spielen
    }
live-invites = { $name } lädt dich zu Trax ein
live-has-joined = { $name } ist bereit.
live-your-turn-against = { $name } wartet auf deinen Zug.
live-to-move = { $name } ist dran
live-offers =
    { $kind ->
        [draw] { $name } bietet ein Remis an.
        [takeback] { $name } möchte einen Zug zurücknehmen.
       *[rematch] { $name } möchte eine Revanche.
    }
live-you-offered =
    { $kind ->
        [draw] Du hast ein Remis angeboten.
        [takeback] Du hast gefragt, ob du deinen Zug zurücknehmen darfst.
       *[rematch] Du hast eine Revanche angeboten.
    }
live-is-disconnected = { $name } hat keine Verbindung.
live-bot-name = { $name } (Bot)
live-phrase =
    { $phrase ->
        [hello] Hallo!
        [good-luck] Viel Glück!
        [nice-move] Schöner Zug!
        [oops] Hoppla!
        [thanks] Danke!
        [program-failed] Mein Programm läuft nicht mehr, deshalb gebe ich auf.
       *[good-game] Gut gespielt!
    }
live-generated-name =
    { $name ->
        [Badger] Dachs
        [Bear] Bär
        [Beaver] Biber
        [Deer] Reh
        [Fox] Fuchs
        [Hare] Hase
        [Hedgehog] Igel
        [Lynx] Luchs
        [Otter] Otter
        [Owl] Eule
        [Squirrel] Eichhörnchen
        [Wolf] Wolf
       *[unknown] { $name }
    }
live-refusal =
    { $code ->
        [unknown-game] Sie wurde abgesagt, niemand kam rechtzeitig dazu oder der Link ist unvollständig.
        [seats-taken] Jemand anderes war schneller.
        [not-seated] Du spielst in dieser Partie nicht mit.
        [already-started] Die Partie hat schon begonnen.
        [game-over] Die Partie war schon zu Ende.
        [not-your-turn] Du bist nicht dran.
        [wrong-ply] Die Stellung hatte sich inzwischen geändert.
        [illegal-move] Dieser Zug ist nicht erlaubt.
        [bad-offer] Dieses Angebot gilt nicht mehr.
        [too-fast] Das war zu viel auf einmal. Warte kurz.
        [too-many-games] Von hier wurden zu viele Partien gestartet. Warte eine Minute.
        [unknown-club] Kein Club hat diesen Code. Prüfe alle sechs Zeichen.
        [unknown-tournament] Dieses Turnier gibt es nicht mehr.
        [unknown-member] Diese Person ist nicht mehr im Club.
        [name-taken] Diesen Namen gibt es im Club schon. Füge einen Buchstaben des Nachnamens hinzu.
        [not-now] Das geht gerade nicht.
        [full] Für mehr ist kein Platz.
        [too-many-watchers] Bei dieser Partie schauen schon zu viele zu.
        [bad-key] Dieses Gerät wurde durch eine neue Spielerkarte ausgesperrt.
        [clubs-only] Dieser Server ist nur für seine Clubs. Du trittst mit dem Code bei, und nur wer einen Club leitet, kann einen neuen gründen.
        [forbidden] Das darfst du nicht.
        [too-many-sockets] Aus deinem Netz sind zu viele Seiten verbunden. Schließe einige Tabs.
        [name-too-long] Der Name ist zu lang.
        [storage] Der Server kann gerade nicht speichern. Versuch es gleich noch einmal.
        [unreachable] Der Server ist nicht erreichbar. Prüfe deine Verbindung.
       *[unknown] Der Server hat das nicht angenommen.
    }
live-score = Punkte: { $points }
live-time-left = Zeit: { $time }

## Setting up a position

study-set-up = Stellung aufbauen
study-who-won = Wer hat gewonnen?
study-copy-your-table = Baue deinen Tisch nach
study-editor-board = Spielfeld. Die Pfeiltasten wählen ein Feld, Enter legt oder dreht den Stein, Entf nimmt ihn weg.
study-tap-to-lay = Tippe auf ein Feld
study-how-to-turn = Tippe, wohin die Spur führen soll. Noch mal tippen dreht den Stein.
study-nobody-has-won = Noch hat niemand gewonnen
study-missing = Ein erzwungener Stein fehlt
study-about-missing = Auf dem Brett hat er einen gestrichelten Rand. Tippe ihn an, um alle zu legen.
study-add-forced = Erzwungene Steine legen ({ $tiles })
study-apart = Die Steine hängen nicht zusammen
study-about-apart = Verbinde die roten mit den anderen, Seite an Seite.
study-mismatch = Die Spuren passen nicht
study-about-mismatch = Am roten Kreuz trifft Weiß auf Schwarz.
study-third-track = Eine dritte Spur führt in ein Feld
study-about-third-track = Zu drei Spuren einer Farbe passt kein Stein. Der Zug ist nicht erlaubt.
study-too-large = Die Fläche ist zu groß
study-about-size = Dieses Spielfeld hat höchstens { $size } × { $size }. Oben kannst du ein anderes wählen.
study-impossible = So weit kommt keine Partie
study-ends-early = Jemand hätte gewonnen, bevor alle diese Steine liegen.
study-other-mover = Mit diesen Steinen kann nur die andere Farbe am Zug sein.
study-turned = Mit diesen Steinen beginnt keine Partie, darum ist die Stellung gedreht.
study-remove = Weg damit
study-clear = Alles weg
study-play-on = Spielen

## The study. $player is the message “player”: White or Black.

study-engine = Engine
study-explorer = Eröffnung
study-notes = Notizen
study-depth = Tiefe { $depth }
study-mover =
    { $colour ->
        [white] Weiß ist am Zug.
       *[black] Schwarz ist am Zug.
    }
study-lines-hidden = Solange du suchst, verrät der Computer nichts.
study-no-moves-left = Hier ist die Partie aus. Geh einen Zug zurück, um Varianten zu sehen.
study-play-line = Diese Züge spielen
study-lost-here = { $player } hat die Partie hier verloren
study-lost-at-move = { $player } hat die Partie in Zug { $number } verloren.
study-move-loses = Dieser Zug verliert.
study-win-of =
    { $colour ->
        [white] Sieg für Weiß
       *[black] Sieg für Schwarz
    }
study-how-to-win = { $player } gewinnt so
study-how-to-have-won = { $player } hätte so gewinnen können
study-better-was = Besser war { $better }
study-save-findings = Als Notizen speichern
study-findings-saved = Die Funde stehen jetzt in Kommentaren und Varianten.
study-good-move = Ja, das ist besser!
study-not-this-one = Der nicht
study-same-move = Das ist der Zug aus der Partie.
study-no-end-in-variation = Diese Züge probierst du nur aus, hier gibt es nichts aufzugeben. Aufgeben und Remis gehen beim letzten Zug der Partie.
study-no-end-here = Aufgeben und Remis gehen beim letzten Zug der Partie.

## The explorer, archives and the search

study-openings = Eröffnungen erkunden
study-about-openings = Welche Züge gespielt werden und wie es ausgeht
study-move = Zug
study-book = Buch
study-results = Weiß · Remis · Schwarz
study-tally = Siege für Weiß: { $white }, Remis: { $draws }, Siege für Schwarz: { $black }
study-nothing-known = Von hier kennt weder das Buch noch eine dieser Partien einen Zug.
study-other-variants =
    { $games ->
        [one] { $games } Partie wurde auf einem anderen Spielfeld gespielt und zählt nicht mit:
       *[other] { $games } Partien wurden auf anderen Spielfeldern gespielt und zählen nicht mit:
    }
study-games-from = Partien aus
study-my-games = Meine Partien
study-open-archive = Archiv öffnen
study-keep-archive = Als Archiv behalten
study-search-archive = In diesem Archiv suchen
study-remove-archive = Archiv entfernen
study-sure-to-remove = Das lässt sich nicht rückgängig machen.
study-keep-it = Behalten
study-indexing = Das Archiv entsteht …
study-archive-kept = Das Archiv bleibt in diesem Browser, getrennt von deinen Partien.
study-archive-not-stored = Der Browser konnte das Archiv nicht speichern. Du kannst es nutzen, bis du die Seite verlässt.
study-archive-removed = Das Archiv ist entfernt. Öffne seine Datei, um es zurückzuholen.
study-archive-unreadable = Dieses Archiv lässt sich nicht lesen. Öffne seine Datei noch einmal.
study-worker-failed = Ein Teil der Seite wurde nicht geladen oder hat angehalten. Prüfe die Verbindung und versuche es noch mal.
study-search = Suchen
study-search-prompt = Name oder Titel
study-any-result = Jedes Ergebnis
study-any-variant = Jedes Spielfeld
study-with-that-move = Nur die mit diesem Zug.
study-show-all = Alle zeigen

## Publishing

study-publish-with-notes = Mit Namen und Notizen teilen …
study-publish = Veröffentlichen
study-about-study-link = Dieser Link enthält Namen, Kommentare und Varianten und öffnet beim gezeigten Zug.
study-too-long = Ein Link hat höchstens { $most } Zeichen, und diese Studie braucht mehr. Schicke stattdessen die Datei.
study-save-file = Datei speichern
study-on-another-site = Für deine eigene Website
study-copy-snippet = Code kopieren
study-copy-frame = Als iframe kopieren
study-snippet-copied = Der Code ist kopiert.
study-gif = GIF
study-making-gif = GIF …
study-coordinates = Bilder mit Koordinaten
study-move-numbers = Bilder mit Zugnummern

## The board on other sites. The build copies these, so each must be one line of plain text.

viewer-board = Eine Partie Trax. Die Pfeiltasten links und rechts gehen durch die Züge.
viewer-open = In Trax öffnen
viewer-unreadable = Diese Partie lässt sich nicht zeigen.
viewer-other-format = Öffne die Partie auf der Trax-Seite und hol ihren Code unter Teilen.
viewer-failed = Dieser Browser oder diese Website lässt das WebAssembly des Trax-Bretts nicht zu.
