### Trax in Polish, written by a model. docs/contributing/extending.md says how to correct this file.

## The language itself, and what the page says before it has started or when it cannot.
## The build copies these, so they must be plain text on one line.

language-name = Polski
boot-loading = Trax się wczytuje…
boot-failed = Nie udało się wczytać gry. Sprawdź połączenie i spróbuj ponownie.
boot-old = Trax nie działa w tak starej przeglądarce. Zaktualizuj ją albo użyj innej.
boot-crashed = Przepraszamy, Trax przestał działać z powodu błędu.
boot-reload = Odśwież

## Buttons and parts of the page

new = Nowa
undo = Cofnij
redo = Ponów
undone = Cofnięto.
redone = Ponowiono.
rules = Zasady
settings = Ustawienia
home = Start
play = Graj
close = Zamknij
back = Wstecz
fit = Dopasuj
play-again = Zagraj jeszcze raz
board = Plansza. Strzałki wybierają pole, spacja zmienia płytkę, Enter ją kładzie. Page Down przechodzi do następnej ścieżki, a kropka i przecinek prowadzą wzdłuż niej. Znak zapytania opisuje pozycję.
announcements = Co się dzieje na planszy
moves = Ruchy
type-a-move = Wpisz ruch
shape-name =
    { $shape ->
        [cross] krzyżyk
        [slash] ukośnik
       *[backslash] odwrotny ukośnik
    }
player =
    { $colour ->
        [white] Białe
       *[black] Czarne
    }
on-turn = na ruchu
winner = wygrana

## The first screen

tagline-loop = Zamknij pętlę.
tagline-line = Albo połącz brzegi.
tap-to-play-computer = Dotknij płytki i graj z komputerem
tap-to-start = Dotknij płytki, żeby zacząć
two-players = Dwie osoby
continue-game = Wróć do swojej gry
about-friends = Przy tym ekranie lub na odległość
pick-either = Wybierz, którą wolisz.
two-ways-to-win = Dwa sposoby na wygraną
a-loop = Pętla
in-your-colour = w twoim kolorze
a-line = Linia

## The status

how-to-start = Wybierz pole obok płytki.
how-to-point = Wskaż, dokąd ma biec ścieżka, i kliknij.
how-to-use-keys = Spacja zmienia płytkę, Enter ją kładzie.
how-to-write-a-move = Ruch to kolumna, rząd i kształt, np. B1+, B1/ lub B1\.
pick-a-tile = Wybierz płytkę
hold-to-try = Przytrzymaj, żeby przymierzyć.
not-allowed = Tak nie wolno
both-complete = Ten ruch dał wygraną obu kolorom naraz, więc wygrywa ten, kto go wykonał.
only-trying = Te ruchy są tylko na próbę.
you-win = Wygrywasz!
you-lose = Tym razem przegrywasz
it-is-a-draw = Remis
where-it-went-wrong = Zobacz, co poszło nie tak
share-result = Udostępnij wynik
share-picture = Udostępnij z obrazkiem
result-copied = Skopiowano. Wklej do wiadomości.
try-level = Spróbuj na poziomie { $level }
i-beat = Udało mi się pokonać komputer na poziomie { $level }!
levels-beaten = Pokonane poziomy: { $beaten } z 10
not-on-ladder = Poziom jest pokonany, gdy grasz z nim samodzielnie od pierwszego ruchu.
frame-is-fixed = Wszystkie cztery krawędzie są ustalone

## Who plays

you = Ty
person = Ktoś tutaj
add-name = Wpisz imię
friend = Znajomy
friend-by-links = Znajomy, przez linki
by-links = Przez linki
swap-colours = Zamień kolory
computer = Komputer
play-a-friend = Graj ze znajomym
play-the-computer = Graj z komputerem
player-of =
    { $colour ->
        [white] Białymi gra
       *[black] Czarnymi gra
    }
who-plays =
    { $colour ->
        [white] Kto gra białymi?
       *[black] Kto gra czarnymi?
    }
person-or-level = Ty, ktoś znajomy albo komputer
for-next-game = Ta gra się skończyła, więc wybór dotyczy następnej.
thinking-time = Czas na ruch przy pełnej mocy
ponder = Niech myśli też w mojej kolejce
done = Gotowe

## The computer

computer-starts = Zaczyna komputer
you-play =
    { $colour ->
        [white] Grasz białymi.
       *[black] Grasz czarnymi.
    }
computer-plays-itself = Komputer gra sam ze sobą.
your-turn =
    { $colour ->
        [white] Twój ruch białymi
       *[black] Twój ruch czarnymi
    }
computers-turn = Teraz ruch komputera
enter-it-afterwards = Poczekaj na jego ruch, potem zrób swój.
let-it-move-first = Poczekaj na jego ruch albo wybierz „Cofnij”.
pause = Pauza
paused = Komputer ma przerwę.
play-on = Graj dalej stąd
computer-loading = Komputer się wczytuje.
computer-stopped = Komputer przestał działać
restarting = Uruchamia się od nowa. Twoja gra nie przepadnie.
computer-failed = Komputer nie może grać
game-is-kept = Twoja gra nie przepadnie. Sprawdź połączenie i spróbuj ponownie.
try-again = Spróbuj ponownie

## A new game

new-game = Nowa gra
variant = Plansza
who-starts = Kto zaczyna
when-no-moves = Gdy zabraknie ruchów
no-moves-rule =
    { $rule ->
        [draw] Jest remis
       *[last-loses] Ostatni ruch przegrywa
    }
start = Zacznij

## Studying

more = Więcej
this-game = Ta gra
variation = Wariant
to-start = Na początek
previous-move = Poprzedni ruch
next-move = Następny ruch
to-end = Na koniec
play-back = Odtwórz
stop-playback = Zatrzymaj odtwarzanie
promote = Ustaw jako główny
delete-variation = Usuń wariant
delete-from-here = Usuń od tego miejsca
promoted = To teraz wariant główny.
moves-deleted = Usunięto ruchy.
comment-on-game = Komentarz do gry
comment-too-long = Ten komentarz jest za długi, żeby go tu zmienić. Cały znajdziesz w pliku gry.
comment-limit = Limit znaków w komentarzu: { $limit }.
title = Tytuł
name-of =
    { $colour ->
        [white] Imię (białe)
       *[black] Imię (czarne)
    }
result = Wynik
resign = Poddaj
resigns =
    { $colour ->
        [white] Białe się poddają
       *[black] Czarne się poddają
    }
agree-a-draw = Uzgodnij remis
reopen = Cofnij wynik
game-ended = Koniec gry.
game-reopened = Gra toczy się dalej.
revert = Cofnij to
dismiss = Ukryj

## The library

games = Gry
open-a-file = Otwórz plik
about-files = Z tej strony lub innego programu do Traxa
export-all = Pobierz wszystko
about-exporting = Twoje gry i postępy w jednym pliku
no-games-yet = Tu zapisują się wszystkie twoje gry. Możesz też przeciągnąć plik na stronę.
paste-a-game = Wklej grę lub link
about-pasting = Ruchy z wiadomości lub ze strony
open-pasted = Otwórz
unfinished = Niedokończona
rename = Nazwij
delete = Usuń
bin = Kosz
about-bin = Usunięte gry leżą tu przez 30 dni. Zajmują miejsce, dopóki nie opróżnisz kosza.
about-bin-way = Usunięte gry, przez 30 dni
empty-the-bin = Opróżnij kosz
sure-to-empty-bin = Usunąć wszystkie gry z kosza? Nie da się ich przywrócić.
delete-for-good = Usuń je
keep-them = Zostaw je
restore = Przywróć
cannot-save = Nie można zapisać: pamięć przeglądarki jest pełna lub zablokowana.
make-room = Otwórz kosz
download = Pobierz
game-set-aside = Jedna z zapisanych gier jest uszkodzona lub pochodzi z nowszej wersji. Nie przepadła, ale nie da się jej tu otworzyć.
kept-as-copy = Tę grę zmieniono też w innej karcie. Obie wersje są w zakładce „Gry”.
copy-kept = Twoja zmiana jest w kopii tej gry, w Grach.
deleted-elsewhere = Tę grę usunięto w innej karcie. Jest w koszu, w zakładce „Gry”.
not-persistent = Po dłuższej przerwie przeglądarka może usunąć twoje gry. „Pobierz wszystko” zapisze ich kopię.
progress-added = Dodano też twoje lekcje i zadania.

## Sharing

share = Wyślij
link = Link
about-links = Link zawiera ruchy, bez imion, komentarzy i wariantów. Druga osoba może zrobić ruch i odesłać ci link.
link-holds = Co wysłać
whole-game = Całą grę
up-to-here = Ruchy do tego miejsca
send-link = Wyślij link
copy-link = Kopiuj link
send-your-move = Wyślij swój ruch
send-the-result = Wyślij wynik
take-back-my-move = Cofnij mój ruch
move-taken-back = Twój ruch jest cofnięty. Wyślij przeciwnikowi link.
offer-a-draw = Zaproponuj remis
offer-is-ready = Twój następny link zaproponuje remis.
send-the-offer = Wyślij propozycję
send-the-change = Wyślij zmianę
send-again = Wyślij ponownie
friend-offers-draw = Przeciwnik proponuje remis. Przyjmij go albo wykonaj ruch.
waiting-for-link = Czekasz na link od drugiej osoby.
link-copied = Link skopiowany.
copy-it-yourself = Skopiuj link z pola powyżej.
link-diverges = Ruchy w linku różnią się od twojej gry, więc tworzą wariant.
link-takes-back = Druga osoba zmieniła przebieg gry. Wcześniejsze ruchy zostają jako wariant.
link-is-earlier = Twoja gra zaszła już dalej niż ta z linku.
save-as = Zapisz
export = Eksportuj
game-file = Plik gry (.trx)
png-picture = PNG
svg-picture = SVG

## Opening

choose-a-game = Wybierz grę
reading = Wczytywanie…
add-all = Dodaj wszystkie
no-room-for-more = Więcej nie zmieściło się w przeglądarce.
open-as-unlimited = Otwórz jako grę bez ramki
read-as = Gry bez podanej planszy wczytuj jako
read-as-unlimited = Gra nie ma podanej planszy i nie mieści się w 8 × 8, więc wczytano ją jako grę bez ramki.
cannot-open-file = Nie można otworzyć pliku
cannot-open-link = Nie można otworzyć linku
cannot-open-text = Nie można wczytać tekstu
file-unavailable = Przeglądarka nie mogła go odczytać.
reader-failed = Wczytywanie przerwane. Sprawdź połączenie i spróbuj ponownie.

## Settings

language = Język
language-failed = Nie udało się wczytać tego języka. Sprawdź połączenie.
theme = Motyw
automatic = Systemowy
light = Jasny
dark = Ciemny
sound = Dźwięki
while-playing = Podczas gry
move-box = Pokazuj zapis, chcę wpisywać ruchy
unofficial = Grę Trax wymyślił David Smith, a jej nazwa jest znakiem towarowym. To wersja nieoficjalna.

## How to play

how-to-play = Jak grać
more-rules = Więcej zasad i jak wykonać ruch
special-rules = Ta gra ma trochę inne zasady niż poniższe
last-to-move-loses = Gdy zabraknie ruchów, przegrywa ten, kto zagrał ostatni.
help-title-laying = Dołóż płytkę
help-text-laying = Na zmianę dokładacie po jednej płytce do tych, które już leżą. Biały kolor musi stykać się z białym, a czarny z czarnym. Możesz przedłużać oba kolory.
help-title-forced = Ruchy wymuszone
help-text-forced = Gdy na puste pole wchodzą dwie ścieżki tego samego koloru, pasuje tam tylko jedna płytka. Trafia tam od razu, w tej samej kolejce, i może wymusić następne. Złote kropki oznaczają płytki wymuszone przez ostatni ruch.
help-title-loop = Wygraj pętlą
help-text-loop = Zamknij pętlę w swoim kolorze. Wielkość i kształt są dowolne.
help-title-line = Albo wygraj linią
help-text-line = Połącz swoim kolorem dwa przeciwległe brzegi, przez 8 kolumn lub 8 rzędów. Linia może się wić, ale oba jej końce muszą wychodzić na zewnątrz.
help-title-frame = Ruchoma ramka
help-text-frame = Plansza może mieć najwyżej 8 płytek wszerz i 8 wzwyż. Ramka nie ma stałego miejsca, dopóki nie wypełnią jej płytki: wtedy pojawiają się jej brzegi. Napis pod graczami mówi, ile miejsca zostało.
help-title-third-track = Nigdy trzy
help-text-third-track = Nie wolno zrobić ruchu, po którym na jedno pole wchodziłyby trzy ścieżki tego samego koloru, nawet jeśli to przez płytki wymuszone.
help-title-ending = Kto wygrywa
help-text-ending = Biała pętla lub linia daje wygraną białym, a czarna czarnym. Nieważne, kto położył płytkę. Jeśli jeden ruch tworzy obie, wygrywa ten, kto go wykonał. Gdy zabraknie ruchów, jest remis.
help-title-gaps = Jeśli masz grę w pudełku
help-text-gaps = Instrukcja czeskiego wydania pomija cztery sprawy, więc rozstrzygają je standardowe zasady Traxa. Ruch nigdy nie może wprowadzić na pole trzeciej ścieżki tego samego koloru. Oba końce zwycięskiej linii muszą wychodzić na zewnątrz. Jeśli jeden ruch daje wygraną obu kolorom, wygrywa ten, kto go wykonał. Gdy zabraknie ruchów, jest remis.
help-title-controls = Jak zrobić ruch
help-text-controls = Myszką: wskaż, dokąd ma biec ścieżka, i kliknij. Palcem: dotknij pola, a potem karty lub samej płytki; „+2” na karcie to dwie wymuszone płytki. Klawiaturą: naciśnij strzałkę w górę lub w dół, żeby pokazać kursor, przesuwaj go strzałkami, zmieniaj płytkę spacją i kładź ją Enterem. Możesz też wpisać ruch, np. B1/.
help-title-listening = Z czytnikiem ekranu
help-text-listening = Usłyszysz każdy ruch z jego wymuszonymi płytkami i atakami, a także opis pola pod kursorem. Page Down i Page Up przechodzą między ścieżkami, zaczynając od twoich. Kropka i przecinek prowadzą wzdłuż ścieżki. Znak zapytania opisuje stan gry. Płytka „ukośnik” łączy górę z lewą stroną, a dół z prawą; „odwrotny ukośnik” łączy górę z prawą stroną, a dół z lewą.

## Lists

list-separator = { ", " }
and-separator = { " i " }
full-stop = { ". " }

## How the game stands

lay-first-tile =
    { $colour ->
        [white] Białe kładą pierwszą płytkę
       *[black] Czarne kładą pierwszą płytkę
    }
to-move =
    { $colour ->
        [white] Ruch białych
       *[black] Ruch czarnych
    }
thinking =
    { $colour ->
        [white] Białe myślą
       *[black] Czarne myślą
    }
level = Poziom { $level }
named-level =
    { $level ->
        [1] { $level } · Pierwsze kroki
        [2] { $level } · Łagodny
        [3] { $level } · Spokojny
        [4] { $level } · Czujny
        [5] { $level } · Sprytny
        [6] { $level } · Twardy
        [7] { $level } · Silny
        [8] { $level } · Ekspert
        [9] { $level } · Mistrz
       *[10] { $level } · Pełna moc
    }
played =
    { $forced ->
        [0] Ostatni ruch: { $played }.
        [one] Ruch { $played } wymusił { $forced } płytkę.
        [few] Ruch { $played } wymusił { $forced } płytki.
       *[many] Ruch { $played } wymusił { $forced } płytek.
    }
forced =
    { $forced ->
        [one] Ten ruch wymusił jeszcze { $forced } płytkę.
        [few] Ten ruch wymusił jeszcze { $forced } płytki.
       *[many] Ten ruch wymusił jeszcze { $forced } płytek.
    }
would-force =
    { $forced ->
        [0] { $aimed } nie wymusi żadnej płytki.
        [one] { $aimed } wymusi { $forced } płytkę.
        [few] { $aimed } wymusi { $forced } płytki.
       *[many] { $aimed } wymusi { $forced } płytek.
    }
frame-fixed =
    { $axis ->
        [across] Lewy i prawy brzeg są już ustalone.
       *[down] Górny i dolny brzeg są już ustalone.
    }
result-win =
    { $colour ->
        [white]
            { $reason ->
                [loop] Białe wygrywają pętlą
                [line] Białe wygrywają linią
                [no-moves] Białe wygrywają: zabrakło ruchów
                [resignation] Białe wygrywają: czarne się poddały
                [agreement] Białe wygrywają za zgodą graczy
               *[time] Białe wygrywają na czas
            }
       *[black]
            { $reason ->
                [loop] Czarne wygrywają pętlą
                [line] Czarne wygrywają linią
                [no-moves] Czarne wygrywają: zabrakło ruchów
                [resignation] Czarne wygrywają: białe się poddały
                [agreement] Czarne wygrywają za zgodą graczy
               *[time] Czarne wygrywają na czas
            }
    }
result-draw =
    { $reason ->
        [loop] Remis przez pętlę
        [line] Remis przez linię
        [no-moves] Remis: zabrakło ruchów
        [resignation] Remis przez poddanie
        [agreement] Remis za zgodą graczy
       *[time] Remis: skończył się czas
    }
move-count =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
game-length =
    { move-count }, { $tiles ->
        [one] { $tiles } płytka.
        [few] { $tiles } płytki.
       *[many] { $tiles } płytek.
    }
completed-for-opponent =
    { $colour ->
        [white] Białe same dokończyły ścieżkę czarnych.
       *[black] Czarne same dokończyły ścieżkę białych.
    }
room-left =
    Miejsce na { $columns ->
        [one] { $columns } kolumnę
        [few] { $columns } kolumny
       *[many] { $columns } kolumn
    } i { $rows ->
        [one] { $rows } rząd
        [few] { $rows } rzędy
       *[many] { $rows } rzędów
    }
comment-on = Komentarz do ruchu { $number }, { $played }

## Variants. $size is the frame’s side in tiles, and $length the shortest line that wins.

across-lines =
    { $length ->
        [one] przez { $length } rząd lub kolumnę
        [few] przez { $length } rzędy lub kolumny
       *[many] przez { $length } rzędów lub kolumn
    }
variant-name-framed = { $size } × { $size }
variant-name-framed-loops = Loop Trax { $size } × { $size }
variant-name-unlimited = Bez ramki
variant-name-loops = Loop Trax
variant-note-boxed = Jak w pudełku: najwyżej 8 na 8 płytek.
variant-note-framed = Pól najwyżej { $size } na { $size }. Linia musi przejść przez { $length }.
variant-note-framed-loops = Pól najwyżej { $size } na { $size }. Wygrywają tylko pętle.
variant-note-unlimited =
    Unlimited Trax. Linia biegnie przez całą planszę: co najmniej { $length ->
        [one] { $length } płytkę.
        [few] { $length } płytki.
       *[many] { $length } płytek.
    }
variant-note-loops = Bez ramki. Wygrywają tylko pętle.

## Why a move is refused

not-a-move = „{ $text }” to nie ruch
cannot-play = Nie można zagrać ruchu { $number }, „{ $text }”
refusal-game-over = Gra już się skończyła.
refusal-not-a-first-move = Pierwszy ruch to @0+ albo @0/.
refusal-occupied = Tu już leży płytka.
refusal-not-touching = Płytka musi stykać się bokiem z inną.
refusal-mismatch = Ta płytka połączyłaby białą ścieżkę z czarną.
refusal-frame-full =
    { $axis ->
        [across]
            To poza ramką: gra ma już { $size ->
                [one] { $size } kolumnę.
                [few] { $size } kolumny.
               *[many] { $size } kolumn.
            }
       *[down]
            To poza ramką: gra ma już { $size ->
                [one] { $size } rząd.
                [few] { $size } rzędy.
               *[many] { $size } rzędów.
            }
    }
refusal-size-limit =
    { $axis ->
        [across] Kolumn może być najwyżej { $size }.
       *[down] Rzędów może być najwyżej { $size }.
    }
refusal-three-tracks =
    { $colour ->
        [white] Na pole { $cell } weszłyby trzy białe ścieżki, a takiej płytki nie ma.
       *[black] Na pole { $cell } weszłyby trzy czarne ścieżki, a takiej płytki nie ma.
    }

## Dates and numbers of games in the library

day =
    { $month ->
        [1] { $day } sty { $year }
        [2] { $day } lut { $year }
        [3] { $day } mar { $year }
        [4] { $day } kwi { $year }
        [5] { $day } maj { $year }
        [6] { $day } cze { $year }
        [7] { $day } lip { $year }
        [8] { $day } sie { $year }
        [9] { $day } wrz { $year }
        [10] { $day } paź { $year }
        [11] { $day } lis { $year }
       *[12] { $day } gru { $year }
    }
games-found =
    { $games ->
        [one] { $games } gra.
        [few] { $games } gry.
       *[many] { $games } gier.
    }
games-unreadable = Nie da się odczytać { $games } z nich.
games-added =
    { $games ->
        [one] Dodano { $games } grę.
        [few] Dodano { $games } gry.
       *[many] Dodano { $games } gier.
    }
games-updated =
    { $games ->
        [one] Zaktualizowano { $games } grę.
        [few] Zaktualizowano { $games } gry.
        [many] Zaktualizowano { $games } gier.
       *[other] Zaktualizowano { $games } gier.
    }
games-known =
    { $games ->
        [one] { $games } już tu była.
        [few] { $games } już tu były.
       *[many] { $games } już tu było.
    }
games-deleted =
    { $games ->
        [one] Usunięto { $games } grę.
        [few] Usunięto { $games } gry.
       *[many] Usunięto { $games } gier.
    }

## Why a file, a link or a pasted text cannot be opened

place = { $parts }:
place-line = Wiersz { $line }
place-move = ruch { $number }
place-text = „{ $text }”
misspelt = Wiersz { $line }: „{ $written }” odczytano jako komentarz. Czy chodziło o „{ $meant }”?
cause-no-game = Nie ma tu żadnej gry.
cause-several-games = Zawiera więcej niż jedną grę, a plansza pokazuje tylko jedną.
cause-binary = To nie jest tekst.
cause-too-large = Plik może mieć najwyżej { $megabytes } MB.
cause-too-many-games = Gier w pliku może być najwyżej { $most }.
cause-too-many-moves = Ruchów w grze, razem z wariantami, może być najwyżej { $most }.
cause-too-deep = Poziomów wariantów może być najwyżej { $most }.
cause-newer-version = To zapis z nowszej wersji. Odśwież stronę i spróbuj ponownie.
cause-unknown-variant = W tę odmianę gry nie da się tu grać.
cause-old-shape = W starej notacji ta litera nie pasuje do ścieżek wchodzących na pole.
cause-wrong-number = Numer jest nie po kolei, więc jakiegoś ruchu brakuje albo któryś się powtarza.
cause-ambiguous = To może być ruch albo komentarz. Przenieś go do osobnego wiersza lub ujmij w nawiasy klamrowe.
cause-unclosed = Nawias nie jest zamknięty.
cause-malformed = Nie da się tego zrozumieć.
cause-link-cut-short = Link jest ucięty. Poproś o cały.
cause-link-altered = Link został zmieniony. Poproś o niego jeszcze raz.
cause-link-too-large = Po rozpakowaniu jest o wiele większy niż jakiekolwiek opracowanie.

## Hints, warnings, review and analysis. $moves counts only the winner’s moves.

advice-attacks = Ataki
advice-mark-attacks = Pokazuj ataki na planszy
advice-attacks-for = Kto je widzi
advice-no-attack-yet = Teraz nikt nie atakuje. Gdy pojawi się atak, zobaczysz go.
advice-nobody = Nikt
advice-both = Obie strony
advice-hint = Porada
advice-looking = Szukam dobrego ruchu…
advice-show-the-move = Pokaż ruch
advice-play-it = Zagraj tak
advice-guard = Ostrzegaj przed ruchem, który od razu przegrywa
advice-that-move-loses = Uwaga, ten ruch przegrywa
advice-choose-another = Wybierz inny
advice-play-anyway = Zagraj mimo to
advice-coach = Trener
advice-review = Omówienie
advice-reviewing = Przeglądam ruchy…
advice-graph = Wykres przewagi
advice-from-move = Od ruchu
advice-turning-points = Punkty zwrotne
advice-show-why = Pokaż dlaczego
advice-better-move = Lepszy ruch
advice-try-again = Spróbuj ponownie
advice-what-could-follow = Dalej mogło być tak
advice-better-way = Komputer zagrałby tak
advice-return = Wróć do gry
advice-only-a-preview = To tylko podgląd
advice-level = Nikt nie ma przewagi
advice-attack =
    { $colour ->
        [white] Białe atakują na { $cells }.
       *[black] Czarne atakują na { $cells }.
    }
advice-marked-attack =
    { $colour ->
        [white] Białe atakują. Spójrz na znaczniki.
       *[black] Czarne atakują. Spójrz na znaczniki.
    }
advice-look-at = Spójrz na { $cell }. Którą płytkę tam położyć?
advice-look-at-ring = Spójrz na zaznaczone pole. Którą płytkę tam położyć?
advice-this-move = Ten ruch
advice-would-complete =
    { $colour ->
        [white]
            { $track ->
                [loop] Zamknie pętlę białych, o tak.
               *[line] Dokończy linię białych, o tak.
            }
       *[black]
            { $track ->
                [loop] Zamknie pętlę czarnych, o tak.
               *[line] Dokończy linię czarnych, o tak.
            }
    }
advice-would-allow =
    { $colour ->
        [white]
            { $track ->
                [loop] Białe mogą wtedy zamknąć pętlę, o tak.
               *[line] Białe mogą wtedy dokończyć linię, o tak.
            }
       *[black]
            { $track ->
                [loop] Czarne mogą wtedy zamknąć pętlę, o tak.
               *[line] Czarne mogą wtedy dokończyć linię, o tak.
            }
    }
advice-played =
    { $colour ->
        [white] Ruch { $number }: białe zagrały { $played }
       *[black] Ruch { $number }: czarne zagrały { $played }
    }
slip-lost-at-once = Zagrany ruch zakończył grę wygraną przeciwnika.
slip-allowed-win =
    { $moves ->
        [one] { $player } mogą teraz wygrać w { $moves } ruchu.
        [few] { $player } mogą teraz wygrać w { $moves } ruchach.
       *[many] { $player } mogą teraz wygrać w { $moves } ruchach.
    }
slip-missed-win =
    { $moves ->
        [one] { $player } mogły wygrać w { $moves } ruchu.
        [few] { $player } mogły wygrać w { $moves } ruchach.
       *[many] { $player } mogły wygrać w { $moves } ruchach.
    }
slip-allowed-long-win =
    { $colour ->
        [white] Po tym ruchu białe wygrywają przy najlepszej grze.
       *[black] Po tym ruchu czarne wygrywają przy najlepszej grze.
    }
slip-missed-long-win = { $player } przegapiły pewną wygraną.
slip-mistake =
    { $colour ->
        [white] To ułatwiło grę białym.
       *[black] To ułatwiło grę czarnym.
    }
advice-turning-points-found =
    { $found ->
        [0] Nie widać żadnego dużego błędu.
        [one] Gra miała jeden punkt zwrotny. Wybierz go i zobacz, co się stało.
        [few] Gra miała { $found } punkty zwrotne. Wybierz jeden.
       *[many] Gra miała { $found } punktów zwrotnych. Wybierz jeden.
    }
advice-find-better = Znajdź lepszy ruch niż { $played }.
advice-wins-in =
    { $colour ->
        [white] Białe
       *[black] Czarne
    } wygrywają w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
       *[many] { $moves } ruchach
    }
advice-draw-with-best-play = Remis przy najlepszej grze
advice-draw = Remis
advice-another-move-drew = Przed tym ruchem najlepsza gra dawała remis.
advice-where-it-turned = Gdzie gra się odwróciła
turned-computer-had = Tutaj komputer ma { $pattern }
turned-opponent-had = Tutaj przeciwnik ma { $pattern }
turned-you-had = Tutaj masz { $pattern }
advice-long-win = Trwa to kilka ruchów, ale żadna obrona nie pomoże.
advice-your-tile-allowed = Pozwoliła na to twoja ostatnia płytka.
advice-you-completed = Tutaj grę zakończyła twoja własna płytka
advice-about-completing = Dała wygraną drugiemu kolorowi, bez względu na to, kto ją położył.
advice-you-slipped = Tutaj masz lepszy ruch
advice-about-slipping = Po tym zagranym przeciwnik miał dużą przewagę.
advice-slid-away = Odtąd gra zaczęła się wymykać
advice-about-sliding = Nie przegrał jej jeden ruch. Przeciwnik zyskiwał po trochu.
advice-no-one-mistake = Nie było żadnego dużego błędu
advice-about-no-mistake = Komputer nie znalazł twojego ruchu, który przegrał tę grę.
advice-searching = Szukam, gdzie gra się odwróciła
advice-show-me = Pokaż mi
advice-full-review = Całe omówienie
advice-find-any-better = Znajdź lepszy ruch niż ten z gry.
slid-from =
    { $colour ->
        [white] Białe zaczęły tracić od ruchu { $number }.
       *[black] Czarne zaczęły tracić od ruchu { $number }.
    }
advice-wins-with-best-play =
    { $colour ->
        [white] Białe wygrywają przy najlepszej grze
       *[black] Czarne wygrywają przy najlepszej grze
    }
advice-wins =
    { $colour ->
        [white] Białe wygrywają
       *[black] Czarne wygrywają
    }
advice-stands-better =
    { $colour ->
        [white] Białe mają przewagę
       *[black] Czarne mają przewagę
    }
advice-share =
    { $colour ->
        [white] Białe { $share }%
       *[black] Czarne { $share }%
    }

## Why a hint suggests the move $chosen. $colour is the opponent.

reason-wins =
    { $track ->
        [loop] { $chosen } zamyka twoją pętlę i wygrywa.
       *[line] { $chosen } kończy twoją linię i wygrywa.
    }
reason-wins-in =
    { $moves ->
        [one] { $chosen } daje wygraną w { $moves } ruchu.
        [few] { $chosen } daje wygraną w { $moves } ruchach.
       *[many] { $chosen } daje wygraną w { $moves } ruchach.
    }
reason-wins-with-best-play = { $chosen } wygrywa przy najlepszej grze.
reason-keeps-draw = { $chosen } utrzymuje remis przy najlepszej grze.
reason-all-lose = { $chosen } to twoja największa szansa, ale jeśli przeciwnik zagra dobrze, każdy ruch przegrywa.
reason-stops =
    { $colour ->
        [white]
            { $track ->
                [loop] { $chosen } blokuje pętlę białych.
               *[line] { $chosen } blokuje linię białych.
            }
       *[black]
            { $track ->
                [loop] { $chosen } blokuje pętlę czarnych.
               *[line] { $chosen } blokuje linię czarnych.
            }
    }
reason-stops-threat = { $chosen } blokuje { $pattern } przeciwnika.
reason-attacks = { $chosen } tworzy atak, przed którym przeciwnik musi się bronić.
reason-threatens = { $chosen } przygotowuje { $pattern }, więc przeciwnik musi się bronić.
reason-counter-attacks = { $chosen } blokuje atak i od razu tworzy twój własny.
reason-uses = { $chosen } zużywa { $pattern } na atak, przed którym przeciwnik musi się bronić.
reason-spoils = { $chosen } psuje przeciwnikowi { $pattern }, więc tędy już nie zaatakuje.
reason-makes = { $chosen } daje ci { $pattern }, czyli atak na później.
reason-stretches = { $chosen } wydłuża twoją ścieżkę w stronę linii. Jej zasięg w płytkach: { $tiles }.
reason-fixes-frame = { $chosen } ustala dwa brzegi ramki, więc nic już za nie nie wyjdzie.
pattern-object =
    { $object ->
        [attack] atak
        [corner] narożnik
        [pair] parę do połączenia
        [l] groźbę L
        [edge] groźbę krawędziową
        [cave] atak w jaskini
        [line] groźbę linii
        [stages] serię ataków
       *[win] pewną wygraną
    }
pattern-about =
    { $term ->
        [attack] Zaznaczonej ścieżce brakuje tylko jednego ruchu.
        [l] W groźbie L jeden ruch tworzy dwa ataki, a zablokować da się tylko jeden.
        [edge] W groźbie krawędziowej jeden ruch atakuje, a po każdej obronie zostaje L.
        [cave] Atak w jaskini prowadzi między płytki, gdzie nic go nie zatrzyma.
        [line] W groźbie linii atak idzie za atakiem, aż linia jest gotowa.
       *[stages] W serii ataków po każdej obronie przychodzi nowy atak, aż któryś wygra.
    }
pattern-question =
    { $word ->
        [attack] Co to jest atak?
        [corner] Co to jest narożnik?
        [pair] Co to jest para?
        [l] Co to jest L?
        [edge] Co to jest groźba krawędziowa?
        [cave] Co to jest jaskinia?
        [line] Jak zatrzymać linię?
        [counter-attack] Co to jest kontratak?
        [frame] Jak pomaga ramka?
       *[stages] Kiedy groźba działa?
    }
line-step =
    { $deed ->
        [completes-loop] { $player } zamykają pętlę i wygrywają.
        [completes-line] { $player } kończą linię i wygrywają.
        [completes-other] { $player } kończą ścieżkę przeciwnika i przegrywają.
        [stops-one] { $player } mogą zablokować tylko jeden z ataków.
        [leaves-attack] { $player } nie blokują ataku.
        [gives-attack] { $player } dają przeciwnikowi atak.
        [counter-attacks] { $player } blokują atak i same atakują.
        [two-attacks] { $player } tworzą dwa ataki naraz.
        [attacks] { $player } atakują.
        [stops] { $player } blokują atak.
       *[quiet] { $player } robią cichy ruch, bez ataku.
    }
reason-quiet = { $chosen } to najlepsze, co znalazł komputer.

## What a screen reader says about the board

spoken-move = { $cell } { shape-name }
narration-empty-board = Plansza jest pusta.
narration-position =
    Jak dotąd { move-count }: { $columns ->
        [one] { $columns } kolumna
        [few] { $columns } kolumny
       *[many] { $columns } kolumn
    } i { $rows ->
        [one] { $rows } rząd.
        [few] { $rows } rzędy.
       *[many] { $rows } rzędów.
    }
narration-played =
    { $colour ->
        [white] Białe zagrały { $played }.
       *[black] Czarne zagrały { $played }.
    }
narration-renamed = Pola mają nowe nazwy.
narration-now-called = Ta płytka to teraz { $cell }.
narration-forced = Wymuszone: { $moves }.
narration-would-force = Ten ruch wymusi: { $moves }.
narration-attack =
    { $colour ->
        [white]
            { $track ->
                [loop] Białe atakują pętlą.
               *[line] Białe atakują linią.
            }
       *[black]
            { $track ->
                [loop] Czarne atakują pętlą.
               *[line] Czarne atakują linią.
            }
    }
narration-attack-at =
    { $colour ->
        [white]
            { $track ->
                [loop] Białe atakują pętlą na { $cell }.
               *[line] Białe atakują linią na { $cell }.
            }
       *[black]
            { $track ->
                [loop] Czarne atakują pętlą na { $cell }.
               *[line] Czarne atakują linią na { $cell }.
            }
    }
narration-course =
    { $from ->
        [top] z góry
        [right] z prawej
        [bottom] z dołu
       *[left] z lewej
    } { $to ->
        [top] w górę
        [right] w prawo
        [bottom] w dół
       *[left] w lewo
    }
narration-tile = { $cell }: biała { $white }, czarna { $black }.
narration-loose-tile = Biała { $white }, czarna { $black }
narration-offer = Podgląd { $offered }: biała { $white }, czarna { $black }.
narration-empty = Pole { $cell } jest puste.
narration-enters =
    { $colour ->
        [white]
            { $side ->
                [top] Biała wchodzi z góry.
                [right] Biała wchodzi z prawej.
                [bottom] Biała wchodzi z dołu.
               *[left] Biała wchodzi z lewej.
            }
       *[black]
            { $side ->
                [top] Czarna wchodzi z góry.
                [right] Czarna wchodzi z prawej.
                [bottom] Czarna wchodzi z dołu.
               *[left] Czarna wchodzi z lewej.
            }
    }
narration-track =
    Ścieżka { $number } z { $total }: { $colour ->
        [white] biała
       *[black] czarna
    }, { $tiles ->
        [one] { $tiles } płytka
        [few] { $tiles } płytki
       *[many] { $tiles } płytek
    }. Jej końce prowadzą { $first } oraz { $last }.
narration-end-at-cell =
    { $side ->
        [top] w górę na { $cell }
        [right] w prawo na { $cell }
        [bottom] w dół na { $cell }
       *[left] w lewo na { $cell }
    }
narration-end-at-frame =
    { $side ->
        [top] w górę do ramki
        [right] w prawo do ramki
        [bottom] w dół do ramki
       *[left] w lewo do ramki
    }
narration-end-of-track = Tu ścieżka się kończy.
narration-completed =
    { $colour ->
        [white] Zwycięska biała ścieżka biegnie przez { $cells }.
       *[black] Zwycięska czarna ścieżka biegnie przez { $cells }.
    }
narration-marked-track =
    { $colour ->
        [white] Zaznaczono białą ścieżkę biegnącą przez { $cells }.
       *[black] Zaznaczono czarną ścieżkę biegnącą przez { $cells }.
    }
narration-marked = Zaznaczono pole { $cell }.

## The screens of lessons and puzzles

training-learn = Nauka
training-lessons = Lekcje
training-puzzles = Zadania
training-puzzle = Zadanie
training-chapter =
    { $chapter ->
        [rules] Zasady w pięć minut
       *[strategy] Jak wygrywać
    }
training-loading = Wczytywanie…
training-failed =
    { $failure ->
        [unreachable] Nie udało się ich wczytać. Sprawdź połączenie.
       *[different] Nie pasują do tej wersji strony. Odśwież ją, żeby pobrać nową.
    }
training-not-in-list = Ten link nigdzie nie prowadzi. Wybierz coś innego.
training-game-waits = Twoja gra na ciebie poczeka.
training-finished = Ukończona
training-step = Krok
training-continue = Dalej
training-next-lesson = Następna lekcja
training-lesson-finished = Lekcja ukończona!
training-play = Zagraj
training-back-to-game = Moja gra
training-restart = Od nowa
training-hint = Porada
training-solution = Pokaż
training-rating = Twój ranking
training-about-rating = Twój ranking rośnie, gdy rozwiążesz nowe zadanie bez błędu i bez pomocy. Wtedy zadania robią się trudniejsze. Błąd lub porada go obniża.
training-new-to-trax = Nie znasz Traxa?
training-about-lessons = Naucz się w pięć minut
training-keep-learning = Ucz się dalej
training-lessons-done =
    { $lessons ->
        [one] { $lessons } lekcja za tobą
        [few] { $lessons } lekcje za tobą
       *[many] { $lessons } lekcji za tobą
    }
training-numbered-daily = Zadanie dnia nr { $number }
training-solve = Rozwiąż
training-solve-again = Rozwiąż jeszcze raz
training-done-today = Na dziś zrobione
training-streak =
    { $days ->
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
       *[many] Seria: { $days } dni
    }
training-streak-goes-on =
    { $days ->
        [one] Wróć jutro, a będą dwa dni z rzędu.
        [few] To już { $days } dni z rzędu! Jutro nowe zadanie.
       *[many] To już { $days } dni z rzędu! Jutro nowe zadanie.
    }
training-rated = Zadania rankingowe
training-rating-is = Twój ranking: { $rating }
training-run = Trzyminutowy sprint
training-about-run = Ile zdążysz rozwiązać?
training-best-run = Twój rekord: { $puzzles }
training-run-again = Jeszcze raz
training-time-is-up = Koniec czasu! Rozwiązane zadania: { $puzzles }.
training-new-best = To twój nowy rekord!
training-missed = Zadania do poprawki
training-missed-count =
    { $puzzles ->
        [one] { $puzzles } zadanie do poprawki
        [few] { $puzzles } zadania do poprawki
       *[many] { $puzzles } zadań do poprawki
    }
training-own = Z twoich gier
training-own-waiting =
    { $puzzles ->
        [one] { $puzzles } błąd do poprawienia
        [few] { $puzzles } błędy do poprawienia
       *[many] { $puzzles } błędów do poprawienia
    }
training-own-later = Wrócą innego dnia
training-variant = Zadania do
training-choices = Wariant i trudność
training-start-as = Zacznij jako
training-start =
    { $start ->
        [beginner] Nowicjusz
        [club] Gracz klubowy
       *[strong] Silny gracz
    }
training-progress = Twoje postępy
training-about-progress = Ranking, wyniki i co poćwiczyć
training-rating-over-time = Ranking w zadaniach
training-rating-from-to = Twój ranking zmienił się z { $from } na { $to }.
training-no-rating-yet = Spróbuj zadania rankingowego, a zacznie się tu wykres.
training-against-levels = Z komputerem
training-no-games-yet = Dokończ grę z komputerem, a zostanie tu policzona.
training-won = Wygrane
training-drawn = Remisy
training-lost = Przegrane
training-most-missed = Co najczęściej ci umyka
training-missed-times =
    { $times ->
        [one] Przeoczone raz
        [few] Przeoczone { $times } razy
       *[many] Przeoczone { $times } razy
    }
training-no-mistakes-yet = Na razie bez błędów. Pojawią się tu te z twoich gier i zadań.
training-train = Poćwicz
training-solved-count = Rozwiązane: { $puzzles }
training-themes = Tematy
training-theme =
    { $theme ->
        [loop] Pętle
        [line] Linie
        [chain] Ruchy wymuszone
        [two-attacks] Dwa ataki
        [l] Groźby L
        [edge-threat] Groźby krawędziowe
        [cave] Ataki w jaskini
        [quiet] Ciche ruchy
        [edge] Brzeg ramki
       *[defence] Obrona
    }
training-difficulty = Jak trudne?
training-any-grade = Dowolne
training-grade =
    { $grade ->
        [easy] Łatwe
        [medium] Średnie
       *[hard] Trudne
    }
training-more-puzzles = Więcej zadań
training-next-puzzle = Następne zadanie
training-win-in =
    { $moves ->
        [one] Wygraj w { $moves } ruchu
        [few] Wygraj w { $moves } ruchach
       *[many] Wygraj w { $moves } ruchach
    }
training-about-winning =
    { $colour ->
        [white] Ułóż białą pętlę lub linię.
       *[black] Ułóż czarną pętlę lub linię.
    }
training-defend = Znajdź jedyną obronę
training-about-defending =
    { $colour ->
        [white] Tylko jeden ruch nie pozwoli białym wygrać.
       *[black] Tylko jeden ruch nie pozwoli czarnym wygrać.
    }
training-about-any-defence =
    { $colour ->
        [white] W grze twój ruch pozwolił tu białym wygrać.
       *[black] W grze twój ruch pozwolił tu czarnym wygrać.
    }
training-no-win-against-it = Przeciw temu komputer nie znajduje wygranej.
training-why-it-works = Dlaczego to działa
training-find-safe-move = Znajdź bezpieczny ruch
training-defended = Każdy inny ruch przegrywał.
training-checking = Sprawdzam twój ruch…
training-right = Dobry ruch!
training-solved = Rozwiązane!
training-shown = Tak to się robi.
training-look-at-ring = Spójrz na zaznaczone pole.
training-no-win-at-once = Ten ruch nie wygrywa od razu.
training-no-win-in-time = Tak nie wygrasz dość szybko.
training-see-the-answer =
    { $colour ->
        [white] Zobacz, jak odpowiedzą białe.
       *[black] Zobacz, jak odpowiedzą czarne.
    }
training-loses = Ten ruch przegrywa.
training-see-the-win =
    { $colour ->
        [white] Zobacz, jak wygrywają białe.
       *[black] Zobacz, jak wygrywają czarne.
    }

## The lessons of www/lessons.txt: a title, then each step’s words by its number. -right and -wrong answer
## a move, and -lost replaces -wrong when the move loses. Each may have at most 150 characters.

lesson-tracks = Dokładanie płytek
lesson-tracks-1 = Jedna osoba gra białymi, druga czarnymi, ale płytki są wspólne. Połóż pierwszą: prostą albo z zakrętami.
lesson-tracks-1-right = Na każdej płytce jest jedna biała ścieżka i jedna czarna.
lesson-tracks-2 = Teraz ruch czarnych. Połóż płytkę obok tej. Biały kolor musi stykać się z białym, a czarny z czarnym.
lesson-tracks-2-right = Pasuje. Możesz przedłużać oba kolory, także kolor przeciwnika.
lesson-tracks-3 = Do pola z fioletową ramką prowadzi biała i czarna ścieżka. Pasują tam tylko dwie płytki. Połóż jedną z nich.
lesson-tracks-3-right = Obie ścieżki biegną dalej, każda w swoim kolorze.
lesson-tracks-3-wrong = Tak też pasuje, ale spróbuj na zaznaczonym polu.
lesson-careless = Tak się da, ale wtedy przeciwnik wygra. Znajdziesz bezpieczniejszy ruch?

lesson-forced = Ruchy wymuszone
lesson-forced-1 = Gdy na pole wchodzą dwie ścieżki tego samego koloru, pasuje tam tylko jedna płytka. Kładzie się od razu, sama.
lesson-forced-2 = To był ruch wymuszony. Teraz ty wymuś płytkę: skręć jedną białą ścieżką w stronę drugiej.
lesson-forced-2-right = Dwie płytki w jednej kolejce! Wymuszona płytka to część twojego ruchu.
lesson-forced-2-wrong = Ten ruch niczego nie wymusił. Dwie ścieżki jednego koloru muszą wchodzić na to samo puste pole.
lesson-forced-3 = Jedna wymuszona płytka może wymusić następną. Znajdź ruch, który wymusi aż trzy!
lesson-forced-3-right = Cały rząd w jednej kolejce. Zawsze patrz, gdzie trafią wymuszone płytki.
lesson-forced-3-wrong = Ten ruch wymusza mniej niż trzy. Połóż prostą płytkę na zaznaczonym polu.

lesson-loop = Wygrana pętlą
lesson-loop-1 = Grasz białymi. Pętla w twoim kolorze daje wygraną. Zamknij tę pętlę!
lesson-loop-1-right = Pętla jest biała, więc wygrywają białe.
lesson-loop-1-wrong = Pętla wciąż jest otwarta. Zagnij jeden biały koniec w stronę drugiego.
lesson-loop-2 = Pętla może być mała albo duża. Tę zamknij jednym ruchem. Pomogą ci wymuszone płytki.
lesson-loop-2-right = Jedna płytka wymusiła dwie następne, a one zamknęły owal.
lesson-loop-2-wrong = Jeszcze się nie zamknęła. Spróbuj na polu między białymi końcami.
lesson-loop-3 = Uwaga! Tę płytkę położyły białe, ale pętla jest czarna. Wygrywają więc czarne.

lesson-frame = Ramka
lesson-frame-1 = Plansza może mieć 8 płytek wszerz i 8 wzwyż. Ta ma wszerz 7. Dołóż ósmą, z lewej albo z prawej.
lesson-frame-1-right = Lewy i prawy brzeg są już ustalone. Żadna płytka nie może za nie wyjść.
lesson-frame-1-wrong = Wszerz wciąż jest 7 płytek. Dołóż jedną całkiem z lewej albo całkiem z prawej.
lesson-frame-2 = U góry i na dole jest jeszcze miejsce. Te brzegi ustalą się, gdy będzie 8 rzędów.

lesson-line = Wygrana linią
lesson-line-1 = Wygrywa też linia przez 8 kolumn lub 8 rzędów, nawet kręta. Ta biała biegnie przez 7. Dokończ ją!
lesson-line-1-right = Od brzegu do brzegu: białe wygrywają linią.
lesson-line-1-wrong = To jeszcze nie linia. Musi biec przez 8 kolumn, a oba jej końce muszą wychodzić prosto na zewnątrz.
lesson-line-2 = Teraz grasz czarnymi. Twoja ścieżka dochodzi do ostatniej kolumny, ale tam skręca. Wyprowadź ją przez brzeg.
lesson-line-2-right = Teraz oba końce wychodzą na zewnątrz i czarne wygrywają.
lesson-line-2-wrong = Spójrz na czarny koniec po prawej. Musi wychodzić w prawo.

lesson-third-track = Nigdy trzy
lesson-third-track-1 = Niektóre ruchy są zabronione. Jednej z płytek nie wolno położyć na zaznaczonym polu. Spróbuj położyć właśnie ją!
lesson-third-track-1-right = Wymuszone płytki wprowadziłyby na jedno pole trzy ścieżki tego samego koloru. Żadna płytka tam nie pasuje.
lesson-third-track-1-wrong = Ten ruch jest dozwolony. Na zaznaczonym polu spróbuj skręcić czarną ścieżką w dół.
lesson-third-track-2 = Taki ruch się nie liczy i wybierasz jeszcze raz. Zrób dowolny inny.
lesson-third-track-2-right = Jeśli nie ma już żadnego ruchu, a nikt nie wygrał, jest remis.

lesson-fastest-loss = Najszybsza przegrana
lesson-fastest-loss-1 = Grasz białymi, a zaczęły czarne. Zrób ze swojego białego zakrętu półkole.
lesson-fastest-loss-1-right = Jeszcze jeden ruch i kółko się zamknie. To właśnie jest atak.
lesson-fastest-loss-1-wrong = To nie jest białe półkole. Oba białe końce muszą wychodzić w tę samą stronę.
lesson-fastest-loss-2 = Czarne nic nie zauważyły i grają gdzie indziej. Wygraj!
lesson-fastest-loss-2-right = Twoja płytka wymusiła ostatnią. Czarne przegrały już po czterech ruchach.
lesson-fastest-loss-2-wrong = Kółko wciąż jest otwarte. Zagnij jeden biały koniec w stronę drugiego.
lesson-fastest-loss-3 = Teraz grasz czarnymi. Nie daj się tak złapać: zablokuj białe półkole!
lesson-fastest-loss-3-right = Zablokowane! Znasz już wszystkie zasady i możesz grać.
lesson-fastest-loss-3-wrong = Białe kółko się zamyka. Odsuń jeden biały koniec od drugiego.

lesson-attacks = Wypatrz atak
lesson-attacks-1 = Atak to ścieżka, która może wygrać w jednym ruchu. Nie zawsze jest krótka. Grasz czarnymi: wykorzystaj ten atak.
lesson-attacks-1-right = Przed każdym ruchem najpierw zapytaj: czy mogę wygrać od razu?
lesson-attacks-1-wrong = Ten ruch nie wygrywa. Spróbuj na polu między czarnymi końcami.
lesson-attacks-2 = Potem zapytaj: czy przeciwnik może wygrać? Grasz białymi. Znajdź atak czarnych i zablokuj go.
lesson-attacks-2-right = Zablokowany. Czarnych końców nie da się już połączyć jednym ruchem.
lesson-attacks-2-wrong = Pętla czarnych się zamyka. Odsuń jeden jej koniec od drugiego.
lesson-attacks-3 = Długa ścieżka też może atakować. Czarnym brakuje do linii jednego ruchu. Zablokuj ją!
lesson-attacks-3-right = Ścieżka zawróciła przed brzegiem. Miej długie ścieżki na oku.
lesson-attacks-3-wrong = Czarne kończą linię. Zawróć jej lewy koniec, z dala od brzegu.

lesson-corners = Narożniki
lesson-corners-1 = Ten mały biały zakręt to narożnik. Jeden ruch zmienia narożnik w atak. Spróbuj!
lesson-corners-1-right = Z narożników powstają ataki, więc warto mieć ich dużo.
lesson-corners-1-wrong = To nie jest atak. Dołóż do narożnika zakręt, żeby powstało półkole.
lesson-corners-2 = Tu nie masz jeszcze narożnika. Zrób biały narożnik, ale nie atakuj.
lesson-corners-2-right = Teraz masz atak w zapasie.
lesson-corners-2-wrong = Połóż płytkę z zakrętami tak, żeby nowa, krótka biała ścieżka wychodziła na zewnątrz z dwóch stron.
lesson-corners-2-lost = Po tym ruchu wygrają czarne. Zrób narożnik tak, żeby nie dać im półkola.

lesson-pairs = Pary do połączenia
lesson-pairs-1 = Dwie białe ścieżki biegną obok siebie: to para do połączenia. Połącz je z jednej strony.
lesson-pairs-1-right = Połączone z jednej strony, atakują z drugiej. Para jest warta tyle co narożnik.
lesson-pairs-1-wrong = Wciąż biegną osobno. Skręć jedną białą ścieżką w stronę drugiej.
lesson-pairs-2 = Tu oba kolory mają po parze. Znajdź białą i zaatakuj nią.
lesson-pairs-2-right = Wypatruj nie tylko swoich par, ale też par przeciwnika.
lesson-pairs-2-wrong = To nie jest atak białych. Połącz dwie białe ścieżki u góry albo na dole.
lesson-pairs-2-lost = Ten ruch łączy parę czarnych i to one wygrywają! Połącz białe ścieżki.

lesson-l-threat = Groźba L
lesson-l-threat-1 = Jeden atak łatwo zablokować. Ale spójrz: płytki tworzą literę L, a na obu jej końcach są białe narożniki.
lesson-l-threat-2 = Znajdź jeden ruch, który zmieni oba narożniki w ataki. Pomoże ci wymuszona płytka.
lesson-l-threat-2-right = Dwa ataki naraz! Żaden ruch nie zablokuje obu.
lesson-l-threat-2-wrong = Czarne się przed tym obronią. Zagraj między swoimi narożnikami i zrób dwa półkola.
lesson-l-threat-2-lost = Po tym ruchu wygrają czarne. Zagraj między dwoma białymi narożnikami.
lesson-l-threat-3 = Czarne zablokowały jeden atak. Wygraj drugim.
lesson-l-threat-3-right = To właśnie groźba L: pewna wygrana w dwóch ruchach.
lesson-l-threat-3-wrong = Został jeszcze jeden atak białych. Znajdź go i zamknij pętlę.
lesson-l-threat-4 = Teraz czarne mają L. Zepsuj je cichym ruchem, bez ataku, zanim zmieni się w dwa ataki!
lesson-l-threat-4-right = I już po L. Psuj każde L przeciwnika, gdy tylko je zobaczysz.
lesson-l-threat-4-wrong = To jest atak. Spróbuj cichego ruchu: zepsuj jeden z dwóch czarnych narożników.
lesson-l-threat-4-lost = Czarne i tak wygrywają. Zepsuj jeden z dwóch czarnych narożników.

lesson-edge-threat = Groźba krawędziowa
lesson-edge-threat-1 = W groźbie krawędziowej jeden ruch tworzy i atak, i L. Zaatakuj tak, żeby wymusić płytkę po prawej.
lesson-edge-threat-1-right = Czarne muszą zablokować atak i nie zdążą zepsuć L.
lesson-edge-threat-1-wrong = Tak nie wygrasz w trzech ruchach. Zrób półkole z podświetlonego narożnika, po jego prawej stronie.
lesson-edge-threat-1-lost = Po tym ruchu wygrają czarne. Zaatakuj podświetlonym białym narożnikiem.
lesson-edge-threat-2 = Czarne zablokowały atak. Teraz użyj swojego L: zrób dwa ataki naraz.
lesson-edge-threat-2-right = Dwa ataki, a czarne mogą zablokować tylko jeden.
lesson-edge-threat-2-wrong = Czarne się przed tym obronią. Spójrz na białe końce na dole.
lesson-edge-threat-2-lost = Po tym ruchu wygrają czarne. Spójrz na białe końce na dole.
lesson-edge-threat-3 = Dokończ grę.
lesson-edge-threat-3-right = Atak, potem L, potem pętla: pewna wygrana w trzech ruchach.
lesson-edge-threat-3-wrong = Został jeszcze jeden atak białych. Znajdź go i zamknij pętlę.

lesson-counter-attack = Obrona przez atak
lesson-counter-attack-1 = Czarne atakują, a w zapasie mają jeszcze L. Atak blokują trzy ruchy, ale jeden z nich i tak przegrywa.
lesson-counter-attack-2 = Zablokuj atak i tym samym ruchem zrób własny.
lesson-counter-attack-2-right = Kontratak! Teraz czarne muszą się bronić i nie mają czasu na L.
lesson-counter-attack-2-wrong = Czarne i tak wygrywają. Odsuń czarny koniec takim zakrętem, który zrobi też białe półkole.
lesson-faulty-threats = Błędne groźby
lesson-faulty-threats-1 = Groźba to seria ataków, która wygrywa. Czarne tylko zablokowały twój atak. Znajdź kolejny atak, który prowadzi do wygranej.
lesson-faulty-threats-1-right = Potem będzie L, więc ta seria wygrywa. Ale czy czarne nie miały lepszej obrony?
lesson-faulty-threats-1-wrong = Czarne mają na to odpowiedź. Poszukaj ataku, po którym zostanie ci L.
lesson-faulty-threats-1-lost = Tak wygrywają czarne. Atakuj dalej.
lesson-faulty-threats-2 = Cofamy się o ruch. Grasz czarnymi: zablokuj atak i tą samą płytką zaatakuj.
lesson-faulty-threats-2-right = Kontratak! Groźba była błędna.
lesson-faulty-threats-2-wrong = Białe i tak wygrywają. Znajdź obronę, która tworzy czarne półkole.
lesson-faulty-threats-3 = Teraz białe muszą się bronić i seria się kończy. Zanim zaczniesz groźbę, sprawdź w myślach każdą obronę.

lesson-needless-attacks = Oszczędzaj ataki
lesson-needless-attacks-1 = Białe zaatakowały samotnym narożnikiem, a czarne po prostu się obroniły. Narożnik przepadł.
lesson-needless-attacks-2 = Co gorsza, na obronie można zyskać. Grasz czarnymi: zablokuj ten atak i zrób czarny narożnik.
lesson-needless-attacks-2-right = Teraz białe nie odeprą wszystkich twoich gróźb. Przegrywają przez niepotrzebny atak.
lesson-needless-attacks-2-wrong = To blokuje atak, ale da się lepiej. Zagnij górny biały koniec do góry.
lesson-needless-attacks-2-lost = Pętla białych się zamyka. Odsuń jeden biały koniec od drugiego.
lesson-needless-attacks-3 = Cofnijmy się. Zagraj białymi mądrzej: zrób bezpieczny ruch, który nie atakuje.
lesson-needless-attacks-3-right = Atakuj, gdy to daje wygraną albo cię ratuje. Do tego czasu zbieraj narożniki.
lesson-needless-attacks-3-wrong = Ten atak tylko marnuje twój narożnik. Spróbuj cichego ruchu.
lesson-needless-attacks-3-lost = Po tym ruchu wygrają czarne. Poszukaj takiego, który nic im nie da.
lesson-wasting-corners = Nie marnuj narożników
lesson-wasting-corners-1 = Białe i czarne mają po jednym narożniku. Do groźby jeden nie wystarczy, więc liczy się każdy.
lesson-wasting-corners-2 = Białe od razu atakują, a czarne to blokują. Białe nic nie zyskały, a czarne mają teraz trzy narożniki.
lesson-wasting-corners-3 = Zagraj lepiej: zachowaj swój narożnik, a czarny zepsuj cichym ruchem.
lesson-wasting-corners-3-right = Ty wciąż masz atak w zapasie, a czarne żadnego.
lesson-wasting-corners-3-wrong = Jeszcze nie. Poprowadź jeden koniec czarnego narożnika prosto, z dala od drugiego.
lesson-wasting-corners-3-lost = Tak wygrywają czarne. Nie rób z czarnego narożnika półkola.
lesson-caves = Jaskinie
lesson-caves-1 = Puste pola z płytkami z trzech stron to jaskinia. Nie każdą płytkę wolno tam położyć. Do tej prowadzą dwie białe ścieżki.
lesson-caves-2 = Połącz obie białe ścieżki u góry, żeby atakowały w jaskini.
lesson-caves-2-right = Atak w jaskini! Jest tylko jeden, ale każda obrona jest niedozwolona albo przegrywa.
lesson-caves-2-wrong = Czarne mają na to odpowiedź. Nad płytkami zakręć jedną podświetloną ścieżkę ku drugiej.
lesson-caves-2-lost = Tak wygrywają czarne. Połącz białe ścieżki nad jaskinią.
lesson-caves-3 = Czarne nie mogły go zablokować. Zamknij pętlę w jaskini.
lesson-caves-3-right = To atak w jaskini: pewna wygrana w dwóch ruchach.
lesson-caves-3-wrong = Twój atak wciąż tam jest. Zakręć jeden biały koniec ku drugiemu.
lesson-caves-4 = Teraz czarne szykują atak w tej jaskini. Zapobiegnij mu zawczasu!
lesson-caves-4-right = Na razie bezpiecznie. Gdy powstaje jaskinia, sprawdź, które ścieżki do niej prowadzą.
lesson-caves-4-wrong = Czarne i tak wygrywają. Wypełnij jaskinię albo rozdziel czarne końce po lewej.
lesson-defending-a-line = Obrona przed linią
lesson-defending-a-line-1 = Czarna ścieżka przecina 7 kolumn, brakuje jej tylko jednej. Połącz jej koniec z inną czarną ścieżką, żeby zawróciła.
lesson-defending-a-line-1-right = Oba jej końce prowadzą teraz w prawo, więc od razu linią nie zostanie.
lesson-defending-a-line-1-wrong = Czarne i tak ją kończą. Koniec tylko skręcony da się odgiąć. Spójrz na dwa czarne końce po lewej.
lesson-defending-a-line-2 = Tu plansza ma 8 kolumn, a jeden czarny koniec wyszedł już po prawej. Nie dopuść drugiego do lewego brzegu.
lesson-defending-a-line-2-right = Odwrócony od brzegu. Pilnuj długich ścieżek wcześnie, póki jest gdzie je zawrócić.
lesson-defending-a-line-2-wrong = Czarne wyprowadzają ten koniec w lewo i wygrywają. Zakręć go w prawo.

lesson-using-the-frame = Wykorzystaj ramkę
lesson-using-the-frame-1 = Czarne atakują po prawej, a plansza ma 7 kolumn. Zablokuj atak z drugiej strony!
lesson-using-the-frame-1-right = Krawędź jest ustalona, więc nie ma gdzie zamknąć tej pętli.
lesson-using-the-frame-1-wrong = Tak też się obronisz. Ale wypróbuj sztuczkę: dodaj ósmą kolumnę po lewej.
lesson-using-the-frame-1-lost = Pętla czarnych się zamyka. Potrzebuje ósmej kolumny, więc zabierz jej tę kolumnę: zagraj po lewej.
lesson-using-the-frame-2 = Ścieżka, która trafia w ustalony brzeg, nigdy się nie zamknie. Spychaj tam narożniki przeciwnika, a nie swoje.

## Games with a friend: invitations, live games, clocks and the score

live-at-this-screen = Przy tym ekranie
live-take-turns = Gracie na zmianę
live-far-away = Na odległość
live-anyone = Ktokolwiek
live-invite = Utwórz zaproszenie
live-about-inviting = Wyślij link i graj teraz lub przez kilka dni
live-about-links = Każdy ruch wysyłasz w wiadomości, bez zegara
live-or-by-links = Albo wysyłaj każdy ruch w wiadomości
live-how-links-work = Wykonaj ruch i wyślij link w dowolnej wiadomości. Przeciwnik go otworzy, wykona ruch i odeśle link.
live-find-opponent = Znajdź przeciwnika
live-about-finding = Zagraj z kimś, kto czeka
live-time-for-each = Czas na gracza
live-no-clock = Bez zegara
live-other-clock = Inny
live-minutes = Minuty
live-increment = Dodatkowe sekundy za ruch
live-your-name = Twoje imię, jeśli chcesz
live-more-choices = Więcej opcji
live-your-colour = Twój kolor w grze na żywo
live-any-colour = Dowolny
live-handicap = Kto widzi ataki w grze na żywo
live-nobody-sees = Nikt
live-only-me = Tylko ja
live-only-friend = Tylko przeciwnik
live-live = Na żywo
live-nobody-waits = Teraz nikt nie czeka.
live-wait-for-opponent = Poczekaj na przeciwnika
live-waiting-for-friend = Czekasz na drugą osobę
live-waiting-for-opponent = Czekasz na przeciwnika
live-send-invitation = Wyślij zaproszenie
live-copy-invitation = Kopiuj zaproszenie
live-qr-code = Kod QR z linkiem
live-chime = Możesz na razie pograć w coś innego. Gdy gra się zacznie, usłyszysz dzwonek.
live-only-this-machine = Ten link działa tylko na tym komputerze.
live-call-off = Anuluj
live-join = Dołącz do gry
live-friend-invites = Ktoś zaprasza cię do gry w Traxa
live-with-attacks =
    { $who ->
        [you] Widzisz znaczniki ataków
        [opponent] Przeciwnik widzi znaczniki ataków
       *[both] Obie strony widzą znaczniki ataków
    }
live-connecting = Łączenie…
live-no-connection = Nie masz połączenia
live-reconnecting = Łączę ponownie…
live-move-will-be-sent = Twój ruch wyśle się po połączeniu.
live-no-game = Nie można znaleźć tej gry
live-no-server = Na tej stronie nie ma gier na żywo.
live-connected = online
live-disconnected = offline
live-watching = Oglądasz grę.
live-your-turn = Twój ruch
live-leave = Wyjdź
live-say = Powiedz
live-phrases = Wiadomości od przeciwnika
live-take-back = Cofnij
live-draw = Remis
live-rematch = Rewanż
live-accept = Zgoda
live-decline = Odrzuć
live-declined = Twoja propozycja została odrzucona.
live-taken-back = Ruch został cofnięty.
live-really-resign = Chcesz się poddać?
live-keep-playing = Graj dalej
live-move-refused = Twój ruch został cofnięty
live-ten-seconds = Zostało dziesięć sekund.
live-has-seat-already = To urządzenie gra już w tej grze drugim kolorem.
live-seat-not-saved = Ta przeglądarka nie może zapisać twojego miejsca. Nie zamykaj strony albo skopiuj kartę gracza z menu Więcej.
live-go-to-game = Przejdź do gry
live-start-clock = Włącz zegar
live-next-game = Następna gra
live-give-time = Dodaj przeciwnikowi czas
live-time-given = Przeciwnik dodał ci czasu.
live-you-gave-time = Przeciwnik dostał od ciebie więcej czasu.
live-put-away = Odłóż tę grę
live-about-putting-away = Bez wyniku. Wróci, jeśli przeciwnik wykona ruch.
live-is-put-away = Gra jest odłożona. Jej ruchy są w Grach.
live-queue-move = Wybieraj następny ruch podczas czekania
live-move-is-queued = Twój ruch zostanie wykonany, gdy przyjdzie twoja kolej
live-queued-move-dropped = Wybrany ruch już nie pasuje.
live-clock-unknown = Bez połączenia czas nie jest znany
live-when = Kiedy zagracie?
live-now = Teraz
live-over-days = Przez wiele dni
live-time-for-move = Czas na każdy ruch
live-no-limit = Bez limitu
live-waits-in-games = Możesz zamknąć stronę. Gra poczeka w Grach.
live-from-position = Z ustawionej pozycji
live-invite-from-here = Zaproś
live-someone-else = Ktoś inny
live-hide = Ukryj
live-is-hidden = Ta osoba jest ukryta i nie może cię już wyzwać.
live-challenge = Wyzwanie
live-waiting-for-answer = Czekanie na odpowiedź
live-opponent-found = Znalazł się przeciwnik.
live-in-hours = { $hours } godz.
live-in-days =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dni
    }
live-per-move = { $time } na ruch
live-left = jeszcze { $time }
live-moved-now = Ostatni ruch: { $name }, przed chwilą.
live-moved-minutes = Ostatni ruch: { $name }, { $minutes } min temu.
live-moved-hours = Ostatni ruch: { $name }, { $hours } godz. temu.
live-moved-days =
    { $days ->
        [one] Ostatni ruch: { $name }, { $days } dzień temu.
        [few] Ostatni ruch: { $name }, { $days } dni temu.
        [many] Ostatni ruch: { $name }, { $days } dni temu.
       *[other] Ostatni ruch: { $name }, { $days } dni temu.
    }
live-running-score =
    { $lead ->
        [you] Wyzwij · Prowadzisz { $score }
        [opponent] Wyzwij · Przegrywasz { $score }
       *[nobody] Wyzwij · Jest { $score }
    }
live-news =
    { $news ->
        [challenge] { $name } wyzywa cię do gry
        [round-begins] Twoja gra się zaczyna. Gra z tobą { $name }.
        [joined] { $name } dołącza do twojej gry.
        [time-is-short] Kończy ci się czas. Czeka na ciebie { $name }.
        [won] Wygrywasz! Przeciwnik: { $name }.
        [lost] Waszą grę wygrywa { $name }.
        [drawn] Remis. Przeciwnik: { $name }.
       *[moved] Twój ruch. Czeka na ciebie { $name }.
    }
live-player-card = Twoja karta gracza
live-card-is-for = Graj też na innym urządzeniu
live-about-card = Zeskanuj to swoim drugim urządzeniem. Będą tam też twoje gry na żywo, przeciwnicy, kluby i imię.
live-keep-card = Kto ma tę kartę, może grać za ciebie. Nikomu jej nie dawaj.
live-lost-device = Zgubiło mi się urządzenie
live-about-new-card = Nowa karta odłączy wszystkie inne urządzenia, a stara przestanie działać. Na tym urządzeniu gry zostaną.
live-make-new-card = Utwórz nową kartę
live-keep-this-card = Niczego nie zmieniaj
live-key-replaced = To twoja nowa karta. Inne urządzenia są odłączone.
live-scan-new-card = Aby znów tu grać, zeskanuj swoją nową kartę.
live-forget-me = Zapomnij o mnie
live-about-forgetting = Serwer zapomni twoje imię, przeciwników i kluby oraz podda twoje niedokończone gry. Klub, którym opiekujesz się tylko ty, zostanie usunięty. Nie da się tego cofnąć.
live-forgotten = Serwer o tobie zapomniał.
live-use-this-card = Grać na tym urządzeniu z tą kartą? Zrób to tylko, jeśli jest twoja.
live-use-card-of = Grać na tym urządzeniu jako { $name }? Zrób to tylko, jeśli karta jest twoja.
live-use-card = Użyj tej karty
live-own-games-stay = Gry na żywo, które tu są, zostaną na tym urządzeniu. Jego przeciwnicy i kluby należą do jego własnej karty, więc w razie potrzeby najpierw ją skopiuj.
live-card-is-old = Tę kartę zastąpiła nowsza.
live-card-is-yours = To urządzenie ma już tę kartę.
live-notify = Powiadom mnie o moim ruchu
live-notify-is-on = Dostaniesz powiadomienie, gdy przyjdzie twój ruch.
live-notify-denied = Powiadomienia z tej strony są zablokowane w ustawieniach przeglądarki.
live-notify-needs-home-screen = Aby dostawać powiadomienia, dodaj Trax przez Udostępnij do ekranu początkowego i wklej tam w Grach swoją kartę gracza.
live-notify-insecure = Ta strona nie może wysyłać powiadomień, bo nie używa HTTPS. Możesz ją zamknąć i sprawdzić później, czy to twój ruch.
live-notify-failed = Nie udało się użyć usługi powiadomień przeglądarki. Spróbuj później.
live-notify-unsupported = Ta przeglądarka nie obsługuje powiadomień. W Grach widać, czyj jest ruch.
club-clubs = Klub lub klasa
club-about-clubs = Dołącz z kodem lub załóż własny
club-your-club = Twój klub
club-code = Kod klubu
club-own-name = Twoje imię
club-join = Dołącz do klubu
club-start-club = Załóż klub
club-club-name = Nazwa klubu lub klasy
club-that-is-me = To ja, na innym urządzeniu
club-waiting-for-host = Poczekaj chwilę. Opiekun klubu musi cię wpuścić.
club-not-let-in = Opiekun cię nie wpuścił.
club-needs-name = Najpierw wpisz imię lub nazwę.
club-back-to-club = Wróć do klubu
club-scan-to-join = Zeskanuj lub dołącz z tym kodem
club-members = Członkowie
club-host = Opiekun
club-here = Jest
club-this-is-you = Ty
club-no-longer-in = To urządzenie nie jest już w klubie.
club-not-here = Nie ma
club-no-device = Bez urządzenia
club-challenge = Wyzwij
club-being-played = Oglądaj grę
club-admit = Wpuść
club-turn-away = Odmów
club-asks-to-join = chce dołączyć
club-other-device = chce grać dalej na innym urządzeniu
club-about-other-device = To urządzenie przejmie miejsce i gry tej osoby, a stare straci dostęp. Czy to naprawdę ta sama osoba?
club-name = Imię
club-rename = Zmień imię
club-is-host = Też jest opiekunem
club-remove = Usuń z klubu
club-about-removing = Ta osoba przegra trwające gry i nie zobaczy już klubu. Wyniki zostaną.
club-pair-with = Gra towarzyska przeciw…
club-sign-out = Wyloguj się z tego urządzenia
club-about-signing-out = To urządzenie zapomni ciebie i twoje gry na żywo. Zostajesz w klubie, a opiekun może cię znów wpuścić.
club-no-tournament = Jesteś w klubie! Gdy zacznie się turniej, twoja gra otworzy się sama.
club-past-tournaments = Poprzednie turnieje
club-new-tournament = Nowy turniej
club-tournament-name = Nazwa turnieju
club-minutes-available = Ile macie minut
club-format = System
club-swiss = System szwajcarski
club-round-robin = Każdy z każdym
club-arena = Arena: bez czekania
club-rounds = Rundy
club-automatic = Automatycznie
club-at-tables = Przy prawdziwych stołach
club-both-colours = Dwie gry, oboma kolorami
club-start = Rozpocznij turniej
club-waits-for-players = Czeka na graczy
club-enter = Chcę grać
club-enter-all = Zapisz wszystkich obecnych
club-is-entered = Gra w turnieju
club-sit-out = Opuść następne rundy
club-sitting-out = Teraz pauzujesz.
club-i-am-back = Już jestem
club-bye = Wolna runda
club-standings = Tabela
club-place = Miejsce
club-points = Punkty
club-tie-break = Punkty pomocnicze
club-draw = Remis
club-not-played = Nie rozegrano
club-tap-winner = Dotknij zwycięzcy, aby wpisać wynik.
club-about-result = Ta gra jeszcze trwa. Wynik ją zakończy.
club-set-result = Wpisz wynik
club-decided-by-host = Tę grę rozstrzygnął opiekun.
club-is-over = Zakończony
club-wait-here = Następna gra otworzy się sama.
club-all-results = Wszystkie wyniki
club-end = Zakończ turniej teraz
club-about-ending = Za niedokończone gry nikt nie dostanie punktów. Nie da się tego cofnąć.
club-save-games = Zapisz wszystkie gry
club-save-table = Zapisz tabelę
club-manage = Więcej narzędzi
club-big-screen = Duży ekran
club-screen-elsewhere = Duży ekran na innym komputerze
club-added = Dodano do klubu.
club-about-big-screen = Otwórz ten link na komputerze z projektorem. Pokazuje imiona i gry klubu i niczego nie może zmienić.
club-who-may-join = Kto może dołączyć
club-for-three-hours = Przez trzy godziny: każdy z kodem
club-always = Zawsze: każdy z kodem
club-ask-me = Tylko osoby, które wpuszczę
club-add-by-name = Dodaj osobę bez urządzenia
club-add = Dodaj
club-send-everyone = Wyślij wszystkim lekcję lub zadanie
club-todays-puzzle = Dzisiejsze zadanie
club-puzzle-link = Lub wklej link do zadania
club-send = Wyślij
club-no-puzzle-link = To nie jest link do zadania. Otwórz je i skopiuj jego adres.
club-open-task = Dzisiejsze ćwiczenie
club-has-finished = Gotowe
club-delete = Usuń klub
club-about-deleting = Klub zniknie na zawsze ze wszystkimi imionami, grami i wynikami.
club-round = Runda { $number } z { $last }
club-start-round = Rozpocznij rundę { $number }
club-undecided = Trwające gry: { $number }
club-your-place = Twoje miejsce: { $number } z { $last }. Punkty: { $points }.
club-present = Obecni gracze: { $number }
club-table = Stół { $number }
club-wins = Wygrywa { $name }
club-finished = Skończyło { $number } z { $last }
live-in-minutes = { $minutes } min
live-in-seconds = { $seconds } s
live-you-are =
    { $colour ->
        [white] Grasz białymi
       *[black] Grasz czarnymi
    }
live-waiting =
    { $people ->
        [one] Ktoś czeka na grę
        [few] { $people } osoby czekają na grę
       *[many] { $people } osób czeka na grę
    }
live-invites = { $name } zaprasza cię do gry w Traxa
live-has-joined = Można grać! Twój przeciwnik: { $name }.
live-your-turn-against = Twój ruch! Przeciwnik: { $name }.
live-to-move = Na ruchu: { $name }
live-offers =
    { $kind ->
        [draw] { $name }: „Może remis?”
        [takeback] { $name }: „Mogę cofnąć ruch?”
       *[rematch] { $name }: „Gramy rewanż?”
    }
live-you-offered =
    { $kind ->
        [draw] Proponujesz remis.
        [takeback] Prosisz o cofnięcie ruchu.
       *[rematch] Proponujesz rewanż.
    }
live-is-disconnected = { $name }: brak połączenia.
live-bot-name = { $name } (bot)
live-phrase =
    { $phrase ->
        [hello] Cześć!
        [good-luck] Powodzenia!
        [nice-move] Ładny ruch!
        [oops] Ups!
        [thanks] Dzięki!
        [program-failed] Mój program przestał działać, więc się poddaję.
       *[good-game] Dobra gra!
    }
live-generated-name =
    { $name ->
        [Badger] Borsuk
        [Bear] Niedźwiedź
        [Beaver] Bóbr
        [Deer] Jeleń
        [Fox] Lis
        [Hare] Zając
        [Hedgehog] Jeż
        [Lynx] Ryś
        [Otter] Wydra
        [Owl] Sowa
        [Squirrel] Wiewiórka
        [Wolf] Wilk
       *[unknown] { $name }
    }
live-refusal =
    { $code ->
        [unknown-game] Grę odwołano, nikt nie dołączył na czas albo link jest niepełny.
        [seats-taken] Ktoś inny dołączył wcześniej.
        [not-seated] Nie bierzesz udziału w tej grze.
        [already-started] Gra już się zaczęła.
        [game-over] Gra już się skończyła.
        [not-your-turn] To nie twój ruch.
        [wrong-ply] W tym czasie pozycja się zmieniła.
        [illegal-move] Zasady nie pozwalają na ten ruch.
        [bad-offer] Ta propozycja jest już nieaktualna.
        [too-fast] Za dużo naraz. Poczekaj chwilę.
        [too-many-games] Rozpoczęto stąd za dużo gier. Poczekaj minutę.
        [unknown-club] Żaden klub nie ma tego kodu. Sprawdź wszystkie sześć znaków.
        [unknown-tournament] Tego turnieju już nie ma.
        [unknown-member] Tej osoby nie ma już w klubie.
        [name-taken] Ktoś w klubie ma już to imię. Dodaj literę nazwiska.
        [not-now] Teraz nie można tego zrobić.
        [full] Nie ma już miejsca na więcej.
        [too-many-watchers] Tę grę ogląda za dużo osób.
        [bad-key] To urządzenie zostało odłączone przez nową kartę gracza.
        [clubs-only] Ten serwer jest tylko dla swoich klubów. Dołączysz, podając kod, a nowy klub może założyć tylko opiekun.
        [forbidden] Nie możesz tego zrobić.
        [too-many-sockets] Z twojej sieci połączonych jest za dużo stron. Zamknij kilka kart.
        [name-too-long] To imię jest za długie.
        [storage] Serwer nie może teraz nic zapisać. Spróbuj za chwilę.
        [unreachable] Serwer nie odpowiada. Sprawdź połączenie.
       *[unknown] Serwer tego nie przyjął.
    }
live-score = Punkty: { $points }
live-time-left = Czas: { $time }

## Setting up a position

study-set-up = Ustaw pozycję
study-who-won = Kto wygrał?
study-copy-your-table = Ułóż to, co masz na stole
study-editor-board = Plansza. Strzałki wybierają pole, Enter kładzie lub obraca płytkę, Delete ją usuwa.
study-tap-to-lay = Dotknij pola, by położyć płytkę
study-how-to-turn = Dotknij tam, dokąd ma biec ścieżka. Kolejne dotknięcie obraca płytkę.
study-nobody-has-won = Nikt jeszcze nie wygrał
study-missing = Brakuje wymuszonej płytki
study-about-missing = Na planszy ma przerywaną ramkę. Dotknij jej, a dodasz wszystkie wymuszone.
study-add-forced = Dodaj wymuszone płytki ({ $tiles })
study-apart = Płytki leżą w osobnych grupach
study-about-apart = Połącz czerwone z resztą, bok do boku.
study-mismatch = Ścieżki do siebie nie pasują
study-about-mismatch = Przy czerwonym krzyżyku biała styka się z czarną.
study-third-track = Na pole wchodzi trzecia ścieżka
study-about-third-track = Do trzech ścieżek jednego koloru nie pasuje żadna płytka, więc tak nie wolno.
study-too-large = Układ jest za duży
study-about-size = Ta plansza ma najwyżej { $size } × { $size }. U góry możesz wybrać inną.
study-impossible = Żadna gra tu nie dojdzie
study-ends-early = Ktoś wygrałby, zanim leżałyby wszystkie te płytki.
study-other-mover = Przy tych płytkach ruch może mieć tylko druga strona.
study-turned = Od takich płytek nie zaczyna się żadna gra, więc pozycja jest obrócona.
study-remove = Usuń
study-clear = Wyczyść
study-play-on = Graj dalej

## The study. $player is the message “player”: White or Black.

study-engine = Silnik
study-explorer = Debiuty
study-notes = Notatki
study-depth = Głębokość { $depth }
study-mover =
    { $colour ->
        [white] Ruch białych.
       *[black] Ruch czarnych.
    }
study-lines-hidden = Gdy próbujesz, komputer nie podpowiada.
study-no-moves-left = Tu gra się kończy. Cofnij się o ruch, żeby zobaczyć warianty.
study-play-line = Zagraj te ruchy
study-lost-here = { $player } przegrały grę tutaj
study-lost-at-move = { $player } przegrały grę w ruchu { $number }.
study-move-loses = Ten ruch przegrywa.
study-win-of =
    { $colour ->
        [white] Wygrana białych
       *[black] Wygrana czarnych
    }
study-how-to-win = { $player } wygrywają tak
study-how-to-have-won = { $player } mogły wygrać tak
study-better-was = Lepsze było { $better }
study-save-findings = Zapisz w notatkach
study-findings-saved = Wnioski są teraz w komentarzach i wariantach.
study-good-move = Tak, to lepszy ruch!
study-not-this-one = Nie ten
study-same-move = To ruch z tej gry.
study-no-end-in-variation = Te ruchy tylko sprawdzasz, więc nie ma tu czego poddać. Poddać się lub uzgodnić remis można przy ostatnim ruchu gry.
study-no-end-here = Poddać się lub uzgodnić remis można przy ostatnim ruchu gry.

## The explorer, archives and the search

study-openings = Przeglądaj debiuty
study-about-openings = Jakie ruchy się gra i z jakim wynikiem
study-move = Ruch
study-book = Książka
study-results = Białe · remis · czarne
study-tally = Wygrane białych: { $white }, remisy: { $draws }, wygrane czarnych: { $black }
study-nothing-known = Stąd nie ma ruchu ani w książce, ani w tych grach.
study-other-variants =
    { $games ->
        [one] { $games } gra toczyła się na innej planszy i nie jest liczona:
        [few] { $games } gry toczyły się na innych planszach i nie są liczone:
        [many] { $games } gier toczyło się na innych planszach i nie jest liczonych:
       *[other] { $games } gier toczyło się na innych planszach i nie jest liczonych:
    }
study-games-from = Gry z
study-my-games = Moje gry
study-open-archive = Otwórz archiwum
study-keep-archive = Zachowaj jako archiwum
study-search-archive = Szukaj w tym archiwum
study-remove-archive = Usuń to archiwum
study-sure-to-remove = Tego nie można cofnąć.
study-keep-it = Zachowaj
study-indexing = Tworzę archiwum…
study-archive-kept = Archiwum jest zapisane w tej przeglądarce, osobno od twoich gier.
study-archive-not-stored = Przeglądarka nie zapisała archiwum. Możesz z niego korzystać do zamknięcia strony.
study-archive-removed = Archiwum usunięte. Otwórz jego plik, żeby je przywrócić.
study-archive-unreadable = Nie można odczytać tego archiwum. Otwórz jego plik ponownie.
study-worker-failed = Część strony nie wczytała się albo przestała działać. Sprawdź połączenie i spróbuj ponownie.
study-search = Szukaj
study-search-prompt = Imię lub tytuł
study-any-result = Każdy wynik
study-any-variant = Każda plansza
study-with-that-move = Tylko te z wybranym ruchem.
study-show-all = Pokaż wszystkie

## Publishing

study-publish-with-notes = Opublikuj z imionami i notatkami…
study-publish = Opublikuj
study-about-study-link = Ten link zawiera imiona, komentarze i warianty, a otwiera się na pokazanym ruchu.
study-too-long = Link może mieć najwyżej { $most } znaków, a to opracowanie potrzebuje więcej. Wyślij zamiast niego plik.
study-save-file = Zapisz plik
study-on-another-site = Do wstawienia na własną stronę
study-copy-snippet = Kopiuj kod
study-copy-frame = Kopiuj jako iframe
study-snippet-copied = Kod skopiowany.
study-gif = GIF
study-making-gif = GIF…
study-coordinates = Obrazki ze współrzędnymi
study-move-numbers = Obrazki z numerami ruchów

## The board on other sites. The build copies these, so each must be one line of plain text.

viewer-board = Gra w Trax. Strzałki w lewo i w prawo przechodzą przez ruchy.
viewer-open = Otwórz w Trax
viewer-unreadable = Nie można pokazać tej gry.
viewer-other-format = Otwórz partię na stronie Trax i skopiuj jej kod z okna udostępniania.
viewer-failed = Ta przeglądarka lub strona nie pozwala planszy Trax uruchomić WebAssembly.
