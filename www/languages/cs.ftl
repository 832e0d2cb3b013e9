### Trax in Czech, in the terms of the boxed game’s rule sheet. docs/contributing/extending.md says how to correct this file.
### A word of one letter is often followed by a no-break space (U+00A0).

## The language itself, and what the page says before it has started or when it cannot.
## The build copies these, so they must be plain text on one line.

# The language’s own name for itself, as the settings show it.
language-name = Čeština
boot-loading = Trax se načítá…
boot-failed = Trax se nepodařilo načíst. Zkontroluj připojení a zkus to znovu.
boot-old = Tento prohlížeč je pro Trax příliš starý. Aktualizuj ho, nebo zkus jiný.
boot-crashed = Omlouváme se, Trax se zastavil kvůli chybě.
# A button.
boot-reload = Načíst znovu

## Buttons and parts of the page

# A short button that starts a new game.
new = Nová hra
undo = Zpět
redo = Vpřed
# Read aloud after Undo, before the position.
undone = Vráceno.
# Read aloud after Redo, before the position.
redone = Provedeno znovu.
rules = Pravidla
settings = Nastavení
# A short button that leads to the first screen.
home = Domů
# The name of one of the four places, beside Learn, Puzzles and Games.
play = Hrát
close = Zavřít
back = Zpět
# A button that zooms out until all tiles are in view.
fit = Ukázat vše
play-again = Hrát znovu
# The board’s name for a screen reader, with its keys.
board = Hrací plocha. Šipkami vybereš políčko, mezerníkem změníš kámen, Enterem ho přiložíš. Page Down přejde na další linii, tečka a čárka jdou po ní. Otazník popíše pozici.
# The name of the region that a screen reader reads moves from.
announcements = Co se děje na hrací ploše
# The heading of the list of moves.
moves = Tahy
type-a-move = Napiš tah
# The spoken names of the signs +, / and \ in a move.
shape-name =
    { $shape ->
        [cross] kříž
        [slash] lomítko
       *[backslash] zpětné lomítko
    }
player =
    { $colour ->
        [white] Bílý
       *[black] Černý
    }
# Follows a player’s name, for a screen reader.
on-turn = na tahu
# Follows a player’s name, for a screen reader.
winner = vítěz

## The first screen

# This and the next say what the game is, on two short lines.
tagline-loop = Uzavři obrazec.
tagline-line = Nebo spoj okraje.
tap-to-play-computer = Ťukni na kámen a hraj s počítačem
tap-to-start = Ťukni na kámen a začni
two-players = Dva hráči
continue-game = Dohrát rozehranou hru
# Stands under “play-a-friend”.
about-friends = U jedné obrazovky i na dálku
# About the two tiles that can be laid first.
pick-either = Vyber si, který chceš.
two-ways-to-win = Jak vyhrát
a-loop = Uzavřený obrazec
# Stands under “a-loop”.
in-your-colour = ve tvé barvě
a-line = Linie

## The status

how-to-start = Vyber políčko vedle kamene.
how-to-point = Ukaž, kam má linie vést, a klikni.
how-to-use-keys = Mezerník změní kámen, Enter ho přiloží.
how-to-write-a-move = Tah je sloupec, řada a tvar, třeba B1+, B1/ nebo B1\.
pick-a-tile = Vyber kámen
# About the cards that offer tiles on a touch screen.
hold-to-try = Podržením kartičky ho vyzkoušíš.
not-allowed = To nejde
both-complete = Ten tah vyhrává pro bílou i černou, a tak vítězí ten, kdo ho zahrál.
frame-is-fixed = Všechny čtyři okraje jsou pevné
# Said in a variation, which does not count as the game.
only-trying = Tyto tahy jsou jen na zkoušku.
you-win = Vyhráváš!
you-lose = Tentokrát to nevyšlo
it-is-a-draw = Je to remíza
where-it-went-wrong = Ukázat, kde byla chyba
share-result = Sdílet výsledek
share-picture = Sdílet s obrázkem
result-copied = Zkopírováno. Vlož to do zprávy.
try-level = Zkusit úroveň { $level }
i-beat = Počítač na úrovni { $level } se mnou prohrál!
# For a screen reader. There are ten levels.
levels-beaten = Poražené úrovně: { $beaten } z 10
not-on-ladder = Úroveň je poražená, když proti ní hraješ bez pomoci od prvního kamene.

## Who plays

you = Ty
# Anyone who plays at this screen, as opposed to the computer.
person = Hráč
# Stands under a name that can be typed.
add-name = Napiš jméno
friend = Kamarád
# A choice of who plays a colour.
friend-by-links = Kamarád přes odkazy
# Stands under the name of a player who is elsewhere.
by-links = Přes odkazy
swap-colours = Prohodit barvy
computer = Počítač
play-a-friend = Hrát s kamarádem
play-the-computer = Hrát s počítačem
player-of =
    { $colour ->
        [white] Bílý hráč
       *[black] Černý hráč
    }
who-plays =
    { $colour ->
        [white] Kdo hraje za bílého?
       *[black] Kdo hraje za černého?
    }
person-or-level = Hráč, nebo počítač?
for-next-game = Tato hra skončila, takže volba platí pro další.
thinking-time = Čas na tah při plné síle
ponder = Přemýšlet i během mého tahu
done = Hotovo

## The computer

computer-starts = Začíná počítač
you-play =
    { $colour ->
        [white] Hraješ za bílého.
       *[black] Hraješ za černého.
    }
computer-plays-itself = Počítač hraje za obě barvy.
your-turn = Jsi na tahu
computers-turn = Na tahu je počítač
enter-it-afterwards = Svůj tah potvrď, až zahraje.
let-it-move-first = Nech ho nejdřív táhnout, nebo zvol Zpět.
pause = Pozastavit
paused = Počítač čeká.
play-on = Pokračovat odsud
computer-loading = Počítač se načítá.
computer-stopped = Počítač přestal odpovídat
restarting = Spouští se znovu. O hru nepřijdeš.
computer-failed = Počítač nemůže hrát
game-is-kept = O hru nepřijdeš. Zkontroluj připojení a zkus to znovu.
try-again = Zkusit znovu

## A new game

new-game = Nová hra
# The heading of the choice between 8 × 8, unlimited and the other kinds of game.
variant = Hrací deska
who-starts = Kdo začíná
when-no-moves = Když už nejde táhnout
no-moves-rule =
    { $rule ->
        [draw] Je to remíza
       *[last-loses] Kdo táhl poslední, prohrává
    }
# A button that starts the game.
start = Začít

## Studying

more = Více
this-game = Tato hra
# A sequence of moves that branches off the game.
variation = Varianta
to-start = Na začátek
previous-move = Předchozí tah
next-move = Další tah
to-end = Na konec
play-back = Přehrát
stop-playback = Zastavit přehrávání
# Makes a variation the game’s main sequence of moves.
promote = Povýšit na hlavní
delete-variation = Smazat variantu
delete-from-here = Smazat odsud dál
promoted = Tato varianta je teď hlavní.
moves-deleted = Tahy jsou smazané.
comment-on-game = Komentář ke hře
comment-too-long = Tento komentář je na úpravy moc dlouhý. V souboru hry je celý.
comment-limit = Nejvyšší počet znaků v komentáři: { $limit }.
# A game’s title.
title = Název
name-of =
    { $colour ->
        [white] Jméno bílého
       *[black] Jméno černého
    }
result = Výsledek
resign = Vzdát se
resigns =
    { $colour ->
        [white] Bílý se vzdává
       *[black] Černý se vzdává
    }
agree-a-draw = Dohodnout remízu
reopen = Zrušit výsledek
game-ended = Hra je ukončená.
game-reopened = Hra pokračuje.
# A button in a notice. It reverses what the notice reports, such as a deletion.
revert = Vrátit
# A button that hides a notice.
dismiss = Skrýt zprávu

## The library

# The library of saved games.
games = Hry
open-a-file = Otevřít soubor
about-files = Z této stránky nebo jiného programu pro Trax
export-all = Exportovat vše
about-exporting = Tvé hry a pokrok v jednom souboru
no-games-yet = Sem se uloží každá hra, kterou zahraješ nebo otevřeš.
paste-a-game = Vlož hru nebo odkaz
about-pasting = Tahy ze zprávy nebo z webu
# A button under “paste-a-game”.
open-pasted = Otevřít
# Said of a game.
unfinished = Rozehraná
rename = Přejmenovat
delete = Smazat
# Where deleted games are kept.
bin = Koš
about-bin = Smazané hry tu zůstanou 30 dní. Dokud koš nevysypeš, zabírají místo.
about-bin-way = Smazané hry, zůstanou 30 dní
empty-the-bin = Vysypat koš
sure-to-empty-bin = Smazat všechny hry v koši? Nepůjdou vrátit.
delete-for-good = Smazat je
keep-them = Nechat je
# Takes a game out of the bin.
restore = Obnovit
cannot-save = Nelze ukládat: úložiště prohlížeče je plné nebo zakázané.
# A button beside “cannot-save”.
make-room = Otevřít koš
download = Stáhnout
game-set-aside = Uložená hra je poškozená, nebo pochází z novější verze. Zůstává odložená stranou.
kept-as-copy = Hra se změnila i v jiné kartě. Obě podoby najdeš ve Hrách.
copy-kept = Tvá změna je v kopii této hry, ve Hrách.
deleted-elsewhere = Tuto hru smazala jiná karta. Najdeš ji ve Hrách v koši.
# Stands under the button “export-all”.
not-persistent = Když tu dlouho nebudeš, prohlížeč může tvoje hry smazat. Kopii uloží Exportovat vše.
progress-added = Přidaly se i tvoje lekce a úlohy.

## Sharing

share = Sdílet
link = Odkaz
about-links = Odkaz obsahuje tahy, ale ne jména, komentáře ani varianty. Kamarád může zahrát tah a poslat ti odkaz zpátky.
# Continued by “whole-game” or “up-to-here”.
link-holds = Co poslat
whole-game = Celou hru
up-to-here = Tahy až sem
send-link = Poslat odkaz
copy-link = Zkopírovat odkaz
send-your-move = Poslat tah
send-the-result = Poslat výsledek
take-back-my-move = Vzít svůj tah zpět
move-taken-back = Tvůj tah je vzatý zpět. Dej to soupeři vědět odkazem.
offer-a-draw = Nabídnout remízu
offer-is-ready = Tvůj další odkaz nabídne remízu.
send-the-offer = Poslat nabídku
send-the-change = Poslat změnu
send-again = Poslat znovu
friend-offers-draw = Soupeř nabízí remízu. Přijmi ji, nebo táhni.
waiting-for-link = Čeká se na odkaz od kamaráda.
link-copied = Odkaz je zkopírovaný.
copy-it-yourself = Zkopíruj si odkaz z pole nahoře.
link-diverges = Odkaz se od tvé hry liší, a tak je z něj varianta.
link-takes-back = Kamarád hru změnil. Původní tahy zůstaly jako varianta.
link-is-earlier = Tvoje hra už je dál než tento odkaz.
# Continued by one of the next three.
save-as = Uložit
export = Exportovat
game-file = Hru (.trx)
png-picture = PNG
svg-picture = SVG

## Opening

choose-a-game = Vyber hru
# While a file or a pasted text is being read.
reading = Načítá se…
add-all = Přidat vše
no-room-for-more = Víc jich prohlížeč neuloží.
open-as-unlimited = Otevřít jako neomezenou
# Continued by a list with 8 × 8, unlimited and the other kinds of game.
read-as = Hry bez uvedené desky se čtou jako
read-as-unlimited = Hra neuvádí desku a do 8 × 8 se nevejde, proto se čte jako neomezená.
cannot-open-file = Soubor nejde otevřít
cannot-open-link = Odkaz nejde otevřít
cannot-open-text = Text nejde otevřít
file-unavailable = Prohlížeč ho nedokázal přečíst.
reader-failed = Čtení se zastavilo. Zkontroluj připojení a zkus to znovu.

## Settings

language = Jazyk
language-failed = Tento jazyk se nepodařilo načíst. Zkontroluj připojení.
theme = Vzhled
# A theme that follows the system’s.
automatic = Automatický
light = Světlý
dark = Tmavý
sound = Zvuky
while-playing = Při hře
move-box = Ukazovat zápis tahů, chci je psát
unofficial = Trax vymyslel David Smith a jeho název je ochranná známka. Toto je neoficiální verze.

## How to play

how-to-play = Jak se hraje
more-rules = Další pravidla a jak táhnout
special-rules = Tato hra se od pravidel níže liší
last-to-move-loses = Když už nejde táhnout, prohrává ten, kdo táhl poslední.
help-title-laying = Přilož kámen
help-text-laying = Hráči střídavě přikládají jeden hrací kámen: s rovnými, nebo se zakulacenými linkami. Bílá musí navazovat na bílou a černá na černou. Prodloužit smíš kteroukoli barvu.
help-title-forced = Vynucený tah
help-text-forced = Když do prázdného políčka vedou dvě linie stejné barvy, hodí se tam jediný kámen. Přiloží se hned, ještě v tomtéž tahu, a může vynutit další. Vynucené kameny mají zlatou tečku.
help-title-loop = Vyhraj obrazcem
help-text-loop = Vytvoř ze své barvy uzavřený obrazec. Může být jakkoli velký.
help-title-line = Nebo vyhraj linií
help-text-line = Spoj svou barvou dva protější okraje přes 8 sloupců nebo 8 řad. Linie se smí klikatit, ale oba konce musí mířit ven.
help-title-frame = Pomyslná hrací deska
help-text-frame = Kameny smějí zabrat nejvýš 8 sloupců a 8 řad. Deska nemá pevné místo, dokud ji kameny nevyplní. Pak se objeví její okraje. Pod hráči je napsáno, kolik místa zbývá.
help-title-third-track = Zakázaný tah
help-text-third-track = Tah není dovolen, pokud by do jednoho políčka vedly tři linie stejné barvy, třeba až po vynucených tazích.
help-title-ending = Kdo vyhrává
help-text-ending = Vyhrává ten, čí obrazec nebo linie vznikne, ať kámen přiložil kdokoli. Když jeden tah vyhrává pro obě barvy, vítězí ten, kdo ho zahrál. Když už nejde táhnout, je to remíza.
help-title-gaps = Máš hru v krabici?
help-text-gaps = Návod v krabici neřeší čtyři věci, a tak pro ně platí běžná pravidla Traxu. Do jednoho políčka nikdy nesmí vést třetí linie stejné barvy. Oba konce vítězné linie musí mířit ven. Když jeden tah vyhrává pro obě barvy, vítězí ten, kdo ho zahrál. Když už nejde táhnout, je to remíza.
help-title-controls = Jak táhnout
help-text-controls = Myší ukaž, kam má linie vést, a klikni. Prstem ťukni na políčko a pak na kartičku nebo na kámen; „+2“ na kartičce znamená dva vynucené kameny. Na klávesnici zobrazíš kurzor šipkou nahoru nebo dolů, šipkami ho posuneš, mezerníkem změníš kámen a Enterem ho přiložíš. Tah můžeš i napsat, třeba B1/.
help-title-listening = S odečítačem obrazovky
help-text-listening = Každý tah se přečte i s vynucenými kameny a útoky, stejně jako políčko pod kurzorem. Page Down a Page Up přecházejí mezi liniemi, napřed mezi tvými. Tečka a čárka jdou po linii. Otazník řekne, jak hra stojí. Kámen „lomítko“ spojuje horní stranu s levou a dolní s pravou, „zpětné lomítko“ horní s pravou a dolní s levou.

## Lists

# Stands between the items of a list.
list-separator = { ", " }
# Stands between the cells of “advice-attack”.
and-separator = { " a " }
# Ends a headline for a screen reader.
full-stop = { ". " }

## How the game stands

lay-first-tile =
    { $colour ->
        [white] Bílý, polož první kámen
       *[black] Černý, polož první kámen
    }
to-move =
    { $colour ->
        [white] Bílý je na tahu
       *[black] Černý je na tahu
    }
thinking =
    { $colour ->
        [white] Bílý přemýšlí
       *[black] Černý přemýšlí
    }
# The computer’s strength, from 1 to 10.
level = Úroveň { $level }
named-level =
    { $level ->
        [1] { $level } · První krůčky
        [2] { $level } · Lehký
        [3] { $level } · Pohodový
        [4] { $level } · Pozorný
        [5] { $level } · Mazaný
        [6] { $level } · Zdatný
        [7] { $level } · Silný
        [8] { $level } · Expert
        [9] { $level } · Mistr
       *[10] { $level } · Plná síla
    }
# $played is a move, such as B1+. $forced counts the tiles that it forced.
played =
    { $forced ->
        [0] Poslední tah byl { $played }.
        [one] Tah { $played } vynutil { $forced } kámen.
        [few] Tah { $played } vynutil { $forced } kameny.
       *[other] Tah { $played } vynutil { $forced } kamenů.
    }
# $forced counts the tiles that the last move forced.
forced =
    { $forced ->
        [one] Ten tah vynutil ještě { $forced } kámen.
        [few] Ten tah vynutil ještě { $forced } kameny.
       *[other] Ten tah vynutil ještě { $forced } kamenů.
    }
# $aimed is the move in preview.
would-force =
    { $forced ->
        [0] { $aimed } nevynutí žádný kámen.
        [one] { $aimed } vynutí { $forced } kámen.
        [few] { $aimed } vynutí { $forced } kameny.
       *[other] { $aimed } vynutí { $forced } kamenů.
    }
frame-fixed =
    { $axis ->
        [across] Levý a pravý okraj desky jsou teď pevné.
       *[down] Horní a dolní okraj desky jsou teď pevné.
    }
result-win =
    { $colour ->
        [white]
            { $reason ->
                [loop] Bílý uzavřel obrazec a vyhrál
                [line] Bílý spojil okraje linií a vyhrál
                [no-moves] Bílý vyhrál: už nejde táhnout
                [resignation] Bílý vyhrál: černý se vzdal
                [agreement] Bílý vyhrál dohodou
               *[time] Bílý vyhrál na čas
            }
       *[black]
            { $reason ->
                [loop] Černý uzavřel obrazec a vyhrál
                [line] Černý spojil okraje linií a vyhrál
                [no-moves] Černý vyhrál: už nejde táhnout
                [resignation] Černý vyhrál: bílý se vzdal
                [agreement] Černý vyhrál dohodou
               *[time] Černý vyhrál na čas
            }
    }
# Only an imported game can be drawn for a reason other than no-moves or agreement.
result-draw =
    { $reason ->
        [loop] Remíza uzavřeným obrazcem
        [line] Remíza linií
        [no-moves] Remíza: už nejde táhnout
        [resignation] Remíza: soupeř se vzdal
        [agreement] Remíza dohodou
       *[time] Remíza na čas
    }
move-count =
    { $moves ->
        [one] { $moves } tah
        [few] { $moves } tahy
       *[other] { $moves } tahů
    }
# $moves and $tiles count what the finished game took.
game-length =
    { move-count }, { $tiles ->
        [one] { $tiles } kámen.
        [few] { $tiles } kameny.
       *[other] { $tiles } kamenů.
    }
# $colour made the move, and lost by it.
completed-for-opponent =
    { $colour ->
        [white] Bílý svým tahem pomohl k výhře černému.
       *[black] Černý svým tahem pomohl k výhře bílému.
    }
room-left =
    Zbývá místo pro { $columns ->
        [one] { $columns } sloupec
        [few] { $columns } sloupce
       *[other] { $columns } sloupců
    } a { $rows ->
        [one] { $rows } řadu
        [few] { $rows } řady
       *[other] { $rows } řad
    }
comment-on = Komentář k tahu { $number }, { $played }

## Variants. $size is the frame’s side in tiles, and $length the shortest line that wins.

# Stands under “a-line”.
across-lines = přes { $length } řad či sloupců
variant-name-framed = { $size } × { $size }
variant-name-framed-loops = Jen obrazce { $size } × { $size }
variant-name-unlimited = Neomezená
variant-name-loops = Jen obrazce
variant-note-boxed = Hra z krabice: nejvýš 8 kamenů na šířku i na výšku.
variant-note-framed = Deska { $size } × { $size }. Linie musí vést přes { $length } kamenů.
variant-note-framed-loops = Deska { $size } × { $size }. Vyhrává jen uzavřený obrazec.
variant-note-unlimited = Bez desky. Linie vede přes celou hru, nejméně přes { $length } kamenů.
variant-note-loops = Bez desky. Vyhrává jen uzavřený obrazec.

## Why a move is refused

# $text is the start of what was typed.
not-a-move = „{ $text }“ není tah
cannot-play = { $number }. tah „{ $text }“ nejde zahrát
refusal-game-over = Hra už skončila.
refusal-not-a-first-move = První tah je @0+ nebo @0/.
refusal-occupied = Tam už kámen leží.
refusal-not-touching = Kámen musí ležet hned vedle jiného.
refusal-mismatch = Ten kámen by spojil bílou linii s černou.
refusal-frame-full =
    { $axis ->
        [across]
            { $size ->
                [one] To je mimo desku: hra už má { $size } sloupec.
                [few] To je mimo desku: hra už má { $size } sloupce.
               *[other] To je mimo desku: hra už má { $size } sloupců.
            }
       *[down]
            { $size ->
                [one] To je mimo desku: hra už má { $size } řadu.
                [few] To je mimo desku: hra už má { $size } řady.
               *[other] To je mimo desku: hra už má { $size } řad.
            }
    }
refusal-size-limit =
    { $axis ->
        [across]
            { $size ->
                [one] Hra smí mít nejvýš { $size } sloupec.
                [few] Hra smí mít nejvýš { $size } sloupce.
               *[other] Hra smí mít nejvýš { $size } sloupců.
            }
       *[down]
            { $size ->
                [one] Hra smí mít nejvýš { $size } řadu.
                [few] Hra smí mít nejvýš { $size } řady.
               *[other] Hra smí mít nejvýš { $size } řad.
            }
    }
refusal-three-tracks =
    { $colour ->
        [white] Do políčka { $cell } by vedly tři bílé linie a takový kámen není.
       *[black] Do políčka { $cell } by vedly tři černé linie a takový kámen není.
    }

## Dates and numbers of games in the library

# $day, $month and $year are numbers.
day = { $day }. { $month }. { $year }
# How many a file holds.
games-found =
    { $games ->
        [one] { $games } hra.
        [few] { $games } hry.
       *[other] { $games } her.
    }
# Follows “games-found”.
games-unreadable = { $games } nejde přečíst.
games-added =
    { $games ->
        [one] Přibyla { $games } hra.
        [few] Přibyly { $games } hry.
       *[other] Přibylo { $games } her.
    }
games-updated =
    { $games ->
        [one] { $games } hra má novější verzi.
        [few] { $games } hry mají novější verzi.
       *[other] { $games } her má novější verzi.
    }
# Follows “games-added”.
games-known =
    { $games ->
        [one] { $games } už tu byla.
        [few] { $games } už tu byly.
       *[other] { $games } už tu bylo.
    }
games-deleted =
    { $games ->
        [one] Smazána { $games } hra.
        [few] Smazány { $games } hry.
       *[other] Smazáno { $games } her.
    }

## Why a file, a link or a pasted text cannot be opened

# Comes before a cause. $parts lists those of the next three that are known.
place = { $parts }:
place-line = Řádek { $line }
place-move = { $number }. tah
place-text = „{ $text }“
misspelt = Řádek { $line }: „{ $written }“ se přečetlo jako komentář. Nemělo to být „{ $meant }“?
cause-no-game = Není v něm žádná hra.
cause-several-games = Je v něm více her, ale deska ukáže jen jednu.
cause-binary = Není to text.
cause-too-large = Soubor smí mít nejvýš { $megabytes } MB.
cause-too-many-games = Soubor smí mít nejvýš { $most } her.
cause-too-many-moves = Hra smí mít i s variantami nejvýš { $most } tahů.
cause-too-deep = Do sebe smí být vnořeno nejvýš { $most } variant.
cause-newer-version = Pochází z novější verze. Načti stránku znovu a zkus to ještě jednou.
cause-unknown-variant = Tento druh hry se tu nehraje.
cause-old-shape = Toto písmeno starého zápisu se nehodí k liniím, které do políčka vedou.
cause-wrong-number = Číslo tahu nenavazuje, takže nějaký tah chybí, nebo je tu dvakrát.
cause-ambiguous = Může to být tah i komentář. Dej ho na vlastní řádek, nebo do složených závorek.
cause-unclosed = Závorka není uzavřená.
cause-malformed = Tomuto zápisu nejde porozumět.
cause-link-cut-short = Chybí mu konec. Nech si poslat celý odkaz.
cause-link-altered = Byl pozměněn. Nech si ho poslat znovu.
cause-link-too-large = Po rozbalení je mnohem větší než jakákoli studie.

## Hints, warnings, review and analysis. $moves counts only the winner’s moves.

# An attack is a threat to complete a loop or a line with the next move.
advice-attacks = Útoky
advice-mark-attacks = Ukazovat útoky na desce
advice-attacks-for = Kdo je uvidí
advice-no-attack-yet = Teď nikdo neútočí. Každý útok se označí.
advice-nobody = Nikdo
# Both players.
advice-both = Oba
advice-hint = Rada
advice-looking = Hledám dobrý tah…
advice-show-the-move = Ukázat tah
advice-play-it = Zahrát tento tah
advice-guard = Varovat před tahem, který hned prohrává
advice-that-move-loses = Pozor, tenhle tah prohrává
advice-choose-another = Vybrat jiný
advice-play-anyway = Přesto zahrát
advice-coach = Trenér
advice-review = Rozbor hry
advice-reviewing = Procházím tahy…
advice-graph = Graf, kdo na tom byl lépe
# Followed by a move’s number.
advice-from-move = Od tahu
advice-turning-points = Klíčové chvíle
advice-show-why = Ukázat proč
advice-better-move = Lepší tah
advice-try-again = Zkusit znovu
advice-what-could-follow = Takhle to mohlo jít dál
advice-better-way = Počítač by zahrál tohle
advice-return = Zpátky ke hře
advice-only-a-preview = Jen ukázka
# Neither player stands better.
advice-level = Hra je vyrovnaná
advice-attack =
    { $colour ->
        [white] Bílý útočí na { $cells }.
       *[black] Černý útočí na { $cells }.
    }
advice-marked-attack =
    { $colour ->
        [white] Bílý útočí. Podívej se na značky.
       *[black] Černý útočí. Podívej se na značky.
    }
advice-look-at = Podívej se na políčko { $cell }. Který kámen tam patří?
advice-look-at-ring = Podívej se na označené políčko. Který kámen tam patří?
# It stands for $chosen, at the start of each “reason-” message.
advice-this-move = Tenhle tah
# A warning about the move in preview. $colour is the opponent, who would win.
advice-would-complete =
    { $colour ->
        [white]
            { $track ->
                [loop] Takhle by bílému pomohl uzavřít obrazec.
               *[line] Takhle by bílému pomohl dokončit linii.
            }
       *[black]
            { $track ->
                [loop] Takhle by černému pomohl uzavřít obrazec.
               *[line] Takhle by černému pomohl dokončit linii.
            }
    }
advice-would-allow =
    { $colour ->
        [white]
            { $track ->
                [loop] Bílý by pak mohl takhle uzavřít obrazec.
               *[line] Bílý by pak mohl takhle dokončit linii.
            }
       *[black]
            { $track ->
                [loop] Černý by pak mohl takhle uzavřít obrazec.
               *[line] Černý by pak mohl takhle dokončit linii.
            }
    }
# The heading of a turning point. One of the next four follows it.
advice-played =
    { $colour ->
        [white] { $number }. tah: Bílý zahrál { $played }
       *[black] { $number }. tah: Černý zahrál { $played }
    }
slip-lost-at-once = Zahraný tah ukončil hru vítězstvím soupeře.
slip-allowed-win =
    { $moves ->
        [1] { $player } teď může vyhrát jedním tahem.
        [2] { $player } teď může vyhrát dvěma tahy.
        [3] { $player } teď může vyhrát třemi tahy.
        [4] { $player } teď může vyhrát čtyřmi tahy.
       *[other] { $player } teď může vyhrát do { $moves } tahů.
    }
slip-missed-win =
    { $moves ->
        [1] { $player } mohl vyhrát jedním tahem.
        [2] { $player } mohl vyhrát dvěma tahy.
        [3] { $player } mohl vyhrát třemi tahy.
        [4] { $player } mohl vyhrát čtyřmi tahy.
       *[other] { $player } mohl vyhrát do { $moves } tahů.
    }
slip-allowed-long-win =
    { $colour ->
        [white] Po tomto tahu bílý při nejlepší hře vyhraje.
       *[black] Po tomto tahu černý při nejlepší hře vyhraje.
    }
slip-missed-long-win = { $player } přehlédl jistou výhru.
slip-mistake =
    { $colour ->
        [white] To byla chyba, která pomohla bílému.
       *[black] To byla chyba, která pomohla černému.
    }
advice-turning-points-found =
    { $found ->
        [0] Žádná velká chyba se nenašla.
        [one] Hra měla jednu klíčovou chvíli. Vyber ji a uvidíš proč.
        [few] Hra měla { $found } klíčové chvíle. Jednu si vyber.
       *[other] Hra měla { $found } klíčových chvil. Jednu si vyber.
    }
advice-find-better = Najdi lepší tah než { $played }.
advice-wins-in =
    { $colour ->
        [white]
            { $moves ->
                [1] Bílý vyhraje jedním tahem
                [2] Bílý vyhraje dvěma tahy
                [3] Bílý vyhraje třemi tahy
                [4] Bílý vyhraje čtyřmi tahy
               *[other] Bílý vyhraje do { $moves } tahů
            }
       *[black]
            { $moves ->
                [1] Černý vyhraje jedním tahem
                [2] Černý vyhraje dvěma tahy
                [3] Černý vyhraje třemi tahy
                [4] Černý vyhraje čtyřmi tahy
               *[other] Černý vyhraje do { $moves } tahů
            }
    }
advice-draw-with-best-play = Při nejlepší hře remíza
# Before a line of moves that is proven to draw.
advice-draw = Remíza
advice-another-move-drew = Předtím to byla při nejlepší hře remíza.
advice-where-it-turned = Kde se to zlomilo
turned-computer-had = Tady má počítač { $pattern }
turned-opponent-had = Tady má soupeř { $pattern }
turned-you-had = Tady máš { $pattern }
advice-long-win = Trvá to několik tahů, ale žádná obrana nepomůže.
advice-your-tile-allowed = Dovolil to tvůj poslední kámen.
advice-you-completed = Tady hru ukončil tvůj vlastní kámen
advice-about-completing = Výhru přinesl druhé barvě, ať ho přiložil kdokoli.
advice-you-slipped = Tady máš lepší tah
advice-about-slipping = Po tom zahraném na tom byl soupeř o dost lépe.
advice-slid-away = Odsud ti hra začala utíkat
advice-about-sliding = Neprohrál ji žádný jediný tah. Soupeř získával převahu postupně.
advice-no-one-mistake = Žádná velká chyba se nenašla
advice-about-no-mistake = Počítač nenašel žádný tvůj tah, který by hru prohrál.
advice-searching = Hledám, kde se to zlomilo
advice-show-me = Ukaž mi to
advice-full-review = Celý rozbor
advice-find-any-better = Najdi lepší tah, než byl ten ve hře.
slid-from =
    { $colour ->
        [white] Bílý začal ztrácet { $number }. tahem.
       *[black] Černý začal ztrácet { $number }. tahem.
    }
advice-wins-with-best-play =
    { $colour ->
        [white] Při nejlepší hře vyhraje bílý
       *[black] Při nejlepší hře vyhraje černý
    }
# Before a line of moves that is proven to win.
advice-wins =
    { $colour ->
        [white] Bílý vyhraje
       *[black] Černý vyhraje
    }
advice-stands-better =
    { $colour ->
        [white] Bílý je na tom lépe
       *[black] Černý je na tom lépe
    }
# $share is the expected share of the points.
advice-share =
    { $colour ->
        [white] Bílý { $share } %
       *[black] Černý { $share } %
    }

## Why a hint suggests the move $chosen. $colour is the opponent.

reason-wins =
    { $track ->
        [loop] { $chosen } uzavře tvůj obrazec a vyhraje.
       *[line] { $chosen } dokončí tvou linii a vyhraje.
    }
reason-wins-in =
    { $moves ->
        [1] { $chosen } vede k výhře jedním tahem.
        [2] { $chosen } vede k výhře dvěma tahy.
        [3] { $chosen } vede k výhře třemi tahy.
        [4] { $chosen } vede k výhře čtyřmi tahy.
       *[other] { $chosen } vede k výhře do { $moves } tahů.
    }
reason-wins-with-best-play = { $chosen } při nejlepší hře vyhraje.
reason-keeps-draw = { $chosen } udrží při nejlepší hře remízu.
reason-all-lose = { $chosen } dává největší naději, ale když soupeř zahraje dobře, prohrává každý tah.
reason-stops =
    { $colour ->
        [white]
            { $track ->
                [loop] { $chosen } nedovolí bílému uzavřít obrazec.
               *[line] { $chosen } nedovolí bílému dokončit linii.
            }
       *[black]
            { $track ->
                [loop] { $chosen } nedovolí černému uzavřít obrazec.
               *[line] { $chosen } nedovolí černému dokončit linii.
            }
    }
reason-stops-threat = { $chosen } soupeři překazí { $pattern }.
reason-attacks = { $chosen } vytvoří útok, který soupeř musí zastavit.
reason-threatens = { $chosen } připraví { $pattern }, a soupeř se musí bránit.
reason-counter-attacks = { $chosen } zastaví útok a zároveň zaútočí.
reason-uses = { $chosen } spotřebuje { $pattern } na útok, který soupeř musí zastavit.
reason-spoils = { $chosen } soupeři pokazí { $pattern }, takže tudy už nezaútočí.
reason-makes = { $chosen } ti vytvoří { $pattern }: útok schovaný na později.
reason-stretches = { $chosen } prodlouží tvou linii. Počet kamenů, přes které teď sahá: { $tiles }.
reason-fixes-frame = { $chosen } upevní dva okraje desky, takže za ně už nic nepůjde.
pattern-object =
    { $object ->
        [attack] útok
        [corner] roh
        [pair] spojitelnou dvojici
        [l] hrozbu L
        [edge] hrozbu na okraji
        [cave] útok do jeskyně
        [line] hrozbu linií
        [stages] řadu útoků
       *[win] jistou výhru
    }
pattern-about =
    { $term ->
        [attack] Označené linii chybí k výhře jediný tah.
        [l] Při hrozbě L vytvoří jeden tah dva útoky a zastavit jde jen jeden.
        [edge] Při hrozbě na okraji jeden tah zaútočí a po každé obraně zbude L.
        [cave] Útok do jeskyně vede mezi kameny, kde ho nic nezastaví.
        [line] Při hrozbě linií jde útok za útokem, dokud není linie hotová.
       *[stages] V řadě útoků přijde po každé obraně nový útok, až jeden vyhraje.
    }
pattern-question =
    { $word ->
        [attack] Co je útok?
        [corner] Co je roh?
        [pair] Co je dvojice?
        [l] Co je hrozba L?
        [edge] Co je hrozba na okraji?
        [cave] Co je jeskyně?
        [line] Jak zastavit linii?
        [counter-attack] Co je protiútok?
        [frame] Jak využít okraj?
       *[stages] Kdy hrozba vyjde?
    }
line-step =
    { $deed ->
        [completes-loop] { $player } uzavírá obrazec a vyhrává.
        [completes-line] { $player } dokončuje linii a vyhrává.
        [completes-other] { $player } dokončuje soupeřovu linii a prohrává.
        [stops-one] { $player } může zastavit jen jeden z útoků.
        [leaves-attack] { $player } útok nezastaví.
        [gives-attack] { $player } vytváří útok soupeři.
        [counter-attacks] { $player } zastavuje útok a sám útočí.
        [two-attacks] { $player } vytváří dva útoky najednou.
        [attacks] { $player } útočí.
        [stops] { $player } zastavuje útok.
       *[quiet] { $player } hraje klidný tah, bez útoku.
    }
reason-quiet = { $chosen } je nejlepší, jaký počítač našel.

## What a screen reader says about the board

# A move in words, because screen readers skip / and \. It fills $played, $offered and $moves below.
spoken-move = { $cell } { shape-name }
narration-empty-board = Hrací plocha je prázdná.
# $moves counts the moves so far.
narration-position =
    Zatím { move-count }. Pozice má { $columns ->
        [one] { $columns } sloupec
        [few] { $columns } sloupce
       *[other] { $columns } sloupců
    } a { $rows ->
        [one] { $rows } řadu.
        [few] { $rows } řady.
       *[other] { $rows } řad.
    }
narration-played =
    { $colour ->
        [white] Bílý zahrál { $played }.
       *[black] Černý zahrál { $played }.
    }
# The move added a column on the left or a row on top.
narration-renamed = Políčka mají nová jména.
narration-now-called = Ten kámen teď leží na { $cell }.
narration-forced = Vynutil { $moves }.
narration-would-force = Vynutil by { $moves }.
narration-attack =
    { $colour ->
        [white]
            { $track ->
                [loop] Bílý hrozí uzavřít obrazec.
               *[line] Bílý hrozí dokončit linii.
            }
       *[black]
            { $track ->
                [loop] Černý hrozí uzavřít obrazec.
               *[line] Černý hrozí dokončit linii.
            }
    }
narration-attack-at =
    { $colour ->
        [white]
            { $track ->
                [loop] Bílý hrozí uzavřít obrazec na { $cell }.
               *[line] Bílý hrozí dokončit linii na { $cell }.
            }
       *[black]
            { $track ->
                [loop] Černý hrozí uzavřít obrazec na { $cell }.
               *[line] Černý hrozí dokončit linii na { $cell }.
            }
    }
# The two sides that a track joins on one tile. It fills $white and $black in the next two.
narration-course =
    { $from ->
        [top] shora
        [right] zprava
        [bottom] zdola
       *[left] zleva
    } { $to ->
        [top] nahoru
        [right] doprava
        [bottom] dolů
       *[left] doleva
    }
narration-tile = { $cell }: bílá { $white }, černá { $black }.
narration-loose-tile = Bílá { $white }, černá { $black }
narration-offer = Náhled { $offered }: bílá { $white }, černá { $black }.
narration-empty = { $cell } je prázdné.
# A track enters an empty cell.
narration-enters =
    { $colour ->
        [white]
            { $side ->
                [top] Bílá linie sem vede shora.
                [right] Bílá linie sem vede zprava.
                [bottom] Bílá linie sem vede zdola.
               *[left] Bílá linie sem vede zleva.
            }
       *[black]
            { $side ->
                [top] Černá linie sem vede shora.
                [right] Černá linie sem vede zprava.
                [bottom] Černá linie sem vede zdola.
               *[left] Černá linie sem vede zleva.
            }
    }
# $first and $last are each one of the next two.
narration-track =
    { $colour ->
        [white]
            { $tiles ->
                [one] Bílá linie číslo { $number } z { $total } má { $tiles } kámen. Její konce vedou { $first } a { $last }.
                [few] Bílá linie číslo { $number } z { $total } má { $tiles } kameny. Její konce vedou { $first } a { $last }.
               *[other] Bílá linie číslo { $number } z { $total } má { $tiles } kamenů. Její konce vedou { $first } a { $last }.
            }
       *[black]
            { $tiles ->
                [one] Černá linie číslo { $number } z { $total } má { $tiles } kámen. Její konce vedou { $first } a { $last }.
                [few] Černá linie číslo { $number } z { $total } má { $tiles } kameny. Její konce vedou { $first } a { $last }.
               *[other] Černá linie číslo { $number } z { $total } má { $tiles } kamenů. Její konce vedou { $first } a { $last }.
            }
    }
narration-end-at-cell =
    { $side ->
        [top] nahoru na { $cell }
        [right] doprava na { $cell }
        [bottom] dolů na { $cell }
       *[left] doleva na { $cell }
    }
narration-end-at-frame =
    { $side ->
        [top] nahoru k okraji desky
        [right] doprava k okraji desky
        [bottom] dolů k okraji desky
       *[left] doleva k okraji desky
    }
narration-end-of-track = Tady linie končí.
narration-completed =
    { $colour ->
        [white] Bílá linie přes { $cells } vyhrává.
       *[black] Černá linie přes { $cells } vyhrává.
    }
narration-marked-track =
    { $colour ->
        [white] Bílá linie přes { $cells } je označená.
       *[black] Černá linie přes { $cells } je označená.
    }
narration-marked = Políčko { $cell } je označené.

## The screens of lessons and puzzles

training-learn = Škola
training-lessons = Lekce
training-puzzles = Úlohy
training-puzzle = Úloha
training-chapter =
    { $chapter ->
        [rules] Pravidla za pět minut
       *[strategy] Jak vyhrávat
    }
training-loading = Načítám…
# “They” are the lessons or the puzzles.
training-failed =
    { $failure ->
        [unreachable] Nepodařilo se je načíst. Zkontroluj připojení.
       *[different] Nepatří k této verzi stránky. Načti stránku znovu.
    }
training-not-in-list = Odkaz tu nikam nevede. Vyber si něco jiného.
training-game-waits = Tvoje hra na tebe počká.
# Said of a lesson.
training-finished = Hotovo
# Followed by the number of a lesson’s step.
training-step = Krok
training-continue = Pokračovat
training-next-lesson = Další lekce
training-lesson-finished = Lekce je hotová!
training-play = Jdeme hrát
training-back-to-game = Moje hra
training-restart = Od začátku
training-hint = Rada
# A button that plays the right move.
training-solution = Ukaž tah
training-rating = Tvoje body
training-about-rating = Body ti přibudou, když novou úlohu vyřešíš bez chyby a bez rady. Úlohy pak budou těžší. Za chybu nebo radu ubudou.
training-new-to-trax = Hraješ poprvé?
training-about-lessons = Naučíš se to za pět minut
training-keep-learning = Uč se dál
training-lessons-done =
    { $lessons ->
        [one] { $lessons } hotová lekce
        [few] { $lessons } hotové lekce
       *[other] { $lessons } hotových lekcí
    }
training-numbered-daily = Úloha dne č. { $number }
training-solve = Vyřešit
training-solve-again = Vyřešit znovu
training-done-today = Pro dnešek hotovo
# The puzzle of the day was solved on so many days in a row.
training-streak =
    { $days ->
        [one] Série: { $days } den
        [few] Série: { $days } dny
       *[other] Série: { $days } dní
    }
training-streak-goes-on =
    { $days ->
        [one] Přijď i zítra, ať máš dva dny v řadě.
        [few] To už jsou { $days } dny v řadě! Zítra přijde další úloha.
       *[other] To už je { $days } dní v řadě! Zítra přijde další úloha.
    }
training-rated = Úlohy na body
training-rating-is = Tvoje body: { $rating }
training-run = Závod na tři minuty
training-about-run = Kolik jich stihneš?
training-best-run = Tvůj rekord je { $puzzles }
training-run-again = Závodit znovu
training-time-is-up = Čas vypršel! Vyřešeno: { $puzzles }.
training-new-best = To je tvůj nový rekord!
training-missed = Nepovedené úlohy
training-missed-count =
    { $puzzles ->
        [one] { $puzzles } úloha, která nevyšla
        [few] { $puzzles } úlohy, které nevyšly
       *[other] { $puzzles } úloh, které nevyšly
    }
training-own = Z tvých her
training-own-waiting =
    { $puzzles ->
        [one] { $puzzles } chyba k opravě
        [few] { $puzzles } chyby k opravě
       *[other] { $puzzles } chyb k opravě
    }
training-own-later = Vrátí se jiný den
training-variant = Varianta úloh
training-choices = Varianta a obtížnost
training-start-as = Začít jako
training-start =
    { $start ->
        [beginner] Začátečník
        [club] Klubový hráč
       *[strong] Silný hráč
    }
training-progress = Tvoje pokroky
training-about-progress = Body, výsledky a co trénovat
training-rating-over-time = Body za úlohy
training-rating-from-to = Tvoje body se změnily z { $from } na { $to }.
training-no-rating-yet = Zkus úlohu na body a začne se tu kreslit graf.
training-against-levels = Proti počítači
training-no-games-yet = Dohraj hru proti počítači a započítá se sem.
training-won = Výhry
training-drawn = Remízy
training-lost = Prohry
training-most-missed = Co ti nejčastěji uniká
training-missed-times =
    { $times ->
        [one] Uniklo ti to jednou
        [few] Uniklo ti to { $times }krát
       *[other] Uniklo ti to { $times }krát
    }
training-no-mistakes-yet = Zatím žádné chyby. Objeví se tu ty z tvých her a úloh.
training-train = Trénovat
training-solved-count = Vyřešeno: { $puzzles }
training-themes = Témata
training-theme =
    { $theme ->
        [loop] Obrazce
        [line] Linie
        [chain] Vynucené řetězy
        [two-attacks] Dva útoky
        [l] Hrozby L
        [edge-threat] Hrozby na okraji
        [cave] Útoky do jeskyně
        [quiet] Klidné tahy
        [edge] Okraj desky
       *[defence] Obrana
    }
training-difficulty = Obtížnost
training-any-grade = Všechny
training-grade =
    { $grade ->
        [easy] Lehké
        [medium] Střední
       *[hard] Těžké
    }
training-more-puzzles = Další úlohy
training-next-puzzle = Další úloha
# A puzzle’s task. $moves counts only the solver’s moves.
training-win-in =
    { $moves ->
        [1] Vyhraj jedním tahem
        [2] Vyhraj dvěma tahy
        [3] Vyhraj třemi tahy
        [4] Vyhraj čtyřmi tahy
       *[other] Vyhraj do { $moves } tahů
    }
training-about-winning =
    { $colour ->
        [white] Vytvoř bílý obrazec nebo linii.
       *[black] Vytvoř černý obrazec nebo linii.
    }
training-defend = Najdi jedinou obranu
# $colour is the opponent.
training-about-defending =
    { $colour ->
        [white] Bílému zabrání ve výhře jediný tah.
       *[black] Černému zabrání ve výhře jediný tah.
    }
training-about-any-defence =
    { $colour ->
        [white] Ve hře tu tvůj tah dovolil bílému vyhrát.
       *[black] Ve hře tu tvůj tah dovolil černému vyhrát.
    }
training-no-win-against-it = Proti tomu počítač žádnou výhru nenašel.
training-why-it-works = Proč to vyjde
training-find-safe-move = Najdi bezpečný tah
training-defended = Každý jiný tah by prohrál.
training-checking = Kontroluji tvůj tah…
training-right = Dobrý tah!
training-solved = Vyřešeno!
# Replaces praise when the page has played the move for the solver.
training-shown = Takhle se to dělá.
training-look-at-ring = Podívej se na označené políčko.
training-no-win-at-once = Takhle hned nevyhraješ.
training-no-win-in-time = Takhle včas nevyhraješ.
training-see-the-answer =
    { $colour ->
        [white] Podívej se, jak bílý odpoví.
       *[black] Podívej se, jak černý odpoví.
    }
training-loses = Tenhle tah prohrává.
training-see-the-win =
    { $colour ->
        [white] Podívej se, jak bílý vyhraje.
       *[black] Podívej se, jak černý vyhraje.
    }

## The lessons of www/lessons.txt: a title, then each step’s words by its number. -right and -wrong answer
## a move, and -lost replaces -wrong when the move loses. Each may have at most 150 characters.

lesson-tracks = Přikládáme kameny
lesson-tracks-1 = Bílý a černý hrají se společnými hracími kameny. Polož první: s rovnými, nebo se zakulacenými linkami.
lesson-tracks-1-right = Na každém kameni je jedna bílá a jedna černá linie.
lesson-tracks-2 = Teď je na tahu černý. Přilož kámen vedle tohoto. Bílá musí navazovat na bílou a černá na černou.
lesson-tracks-2-right = Sedí. Prodloužit smíš kteroukoli barvu, i soupeřovu.
lesson-tracks-3 = Do políčka s fialovým rámečkem vede bílá a černá linie. Hodí se tam jen dva kameny. Přilož jeden z nich.
lesson-tracks-3-right = Obě linie pokračují svou barvou.
lesson-tracks-3-wrong = I to sedí, ale zkus označené políčko.
# Any lesson says this to a move that does the task, but loses.
lesson-careless = To jde, jenže soupeř pak vyhraje. Najdeš bezpečnější tah?

lesson-forced = Vynucené tahy
lesson-forced-1 = Když do políčka vedou dvě linie stejné barvy, hodí se tam jediný kámen. Přiloží se hned a sám.
lesson-forced-2 = Tomu se říká vynucený tah. Zkus to taky: zatoč jednu bílou linii k té druhé.
lesson-forced-2-right = Dva kameny najednou! Vynucený kámen patří k tvému tahu.
lesson-forced-2-wrong = Nic se nevynutilo. Dvě linie stejné barvy musí vést do stejného prázdného políčka.
lesson-forced-3 = Vynucený kámen může vynutit další. Najdi tah, který vynutí hned tři!
lesson-forced-3-right = Celá řada jedním tahem. Vždycky se dívej, kam vynucené kameny povedou.
lesson-forced-3-wrong = Tenhle tah tři kameny nevynutí. Zkus na označené políčko rovné linky.

lesson-loop = Výhra uzavřeným obrazcem
lesson-loop-1 = Hraješ za bílého. Uzavřený obrazec tvé barvy vyhrává. Uzavři ho!
lesson-loop-1-right = Bílý obrazec je uzavřený, a tak bílý vyhrává.
lesson-loop-1-wrong = Obrazec je pořád otevřený. Zatoč jeden bílý konec k druhému.
lesson-loop-2 = Obrazec může být jakkoli velký. Uzavři tenhle jediným tahem. Vynucené kameny ti pomůžou.
lesson-loop-2-right = Jeden kámen vynutil dva další a ty ovál uzavřely.
lesson-loop-2-wrong = Ještě není uzavřený. Zkus políčko mezi oběma bílými konci.
lesson-loop-3 = Pozor! Tenhle kámen přiložil bílý, ale obrazec je černý. Vyhrává tedy černý.

lesson-frame = Pomyslná hrací deska
lesson-frame-1 = Hra smí být 8 kamenů široká a 8 vysoká. Tahle má 7 sloupců. Přidej osmý, vlevo nebo vpravo.
lesson-frame-1-right = Teď je levý i pravý okraj desky pevný. Za ně už žádný kámen nesmí.
lesson-frame-1-wrong = Sloupců je pořád 7. Přilož kámen úplně vlevo, nebo úplně vpravo.
lesson-frame-2 = Nahoře a dole je ještě místo. Tam budou okraje pevné, až bude řad 8.

lesson-line = Výhra linií
lesson-line-1 = Vyhrává i linie přes 8 sloupců nebo 8 řad. Smí se klikatit. Tahle bílá vede přes 7. Dokonči ji!
lesson-line-1-right = Od okraje k okraji: bílý vyhrává linií.
lesson-line-1-wrong = Ještě to nestačí. Linie musí vést přes 8 sloupců a oba její konce musí mířit rovně ven.
lesson-line-2 = Teď hraješ za černého. Tvá linie došla do posledního sloupce, ale tam zatáčí. Vyveď ji okrajem ven.
lesson-line-2-right = Teď míří ven oba konce a černý vyhrává.
lesson-line-2-wrong = Podívej se na černý konec vpravo. Musí mířit doprava.

lesson-third-track = Nikdy tři
lesson-third-track-1 = Některé tahy nejsou dovolené. Jeden takový je na označeném políčku. Zkus ho zahrát!
lesson-third-track-1-right = Po vynucených tazích by do jednoho políčka vedly tři linie stejné barvy. Takový kámen není.
lesson-third-track-1-wrong = Tenhle tah dovolený je. Zkus na označeném políčku zatočit černou linii dolů.
lesson-third-track-2 = Takový tah neplatí a vybíráš znovu. Zahraj kterýkoli jiný.
lesson-third-track-2-right = Když už nejde táhnout vůbec a nikdo nevyhrál, je to remíza.

lesson-fastest-loss = Nejrychlejší prohra
lesson-fastest-loss-1 = Hraješ za bílého a černý už začal. Udělej ze své bílé zatáčky půlkruh.
lesson-fastest-loss-1-right = Dalším tahem by šel uzavřít. Tomu se říká útok.
lesson-fastest-loss-1-wrong = To není bílý půlkruh. Oba bílé konce musí mířit stejným směrem.
lesson-fastest-loss-2 = Černý si ničeho nevšiml a hraje jinde. Vyhraj!
lesson-fastest-loss-2-right = Tvůj kámen vynutil ten poslední. Černý prohrál už po čtyřech tazích.
lesson-fastest-loss-2-wrong = Kruh je pořád otevřený. Zatoč jeden bílý konec k druhému.
lesson-fastest-loss-3 = Teď hraješ za černého. Ať se ti to nestane taky: zastav bílý půlkruh!
lesson-fastest-loss-3-right = Zastaveno! Teď znáš všechna pravidla a můžeš hrát.
lesson-fastest-loss-3-wrong = Bílý kruh se uzavře. Odveď jeden bílý konec pryč od druhého.

lesson-attacks = Poznej útok
lesson-attacks-1 = Útok je linie, která může jedním tahem vyhrát. Nemusí být malý. Hraješ za černého: využij ho.
lesson-attacks-1-right = Před každým tahem se nejdřív zeptej: můžu hned vyhrát?
lesson-attacks-1-wrong = Tohle nevyhrává. Zkus políčko mezi oběma černými konci.
lesson-attacks-2 = Potom se zeptej: může vyhrát soupeř? Hraješ za bílého. Najdi útok černého a zastav ho.
lesson-attacks-2-right = Zastaveno. Černé konce se teď jedním tahem nespojí.
lesson-attacks-2-wrong = Černý obrazec se uzavře. Odveď jeden jeho konec pryč od druhého.
lesson-attacks-3 = Útočit může i dlouhá linie. Černému chybí k výhře jediný tah. Zastav ho!
lesson-attacks-3-right = Teď míří pryč od okraje. Dlouhé linie si vždycky hlídej.
lesson-attacks-3-wrong = Černý linii dokončí. Otoč její levý konec zpátky, pryč od okraje.

lesson-corners = Rohy
lesson-corners-1 = Téhle malé bílé zatáčce se říká roh. Z rohu uděláš jedním tahem útok. Zkus to!
lesson-corners-1-right = Z rohů vznikají útoky, a tak je dobré jich mít hodně.
lesson-corners-1-wrong = To není útok. Přidej ke svému rohu zatáčku, ať vznikne půlkruh.
lesson-corners-2 = Tady ještě žádný roh nemáš. Vytvoř si bílý roh, ale neútoč.
lesson-corners-2-right = Teď máš útok schovaný na později.
lesson-corners-2-wrong = Přilož zakulacené linky tak, aby nová krátká bílá linie mířila ven na dvě strany.
lesson-corners-2-lost = Takhle černý vyhraje. Vytvoř svůj roh tak, aby černý nedostal půlkruh.

lesson-pairs = Spojitelné dvojice
lesson-pairs-1 = Dvě bílé linie vedou vedle sebe: to je spojitelná dvojice. Spoj je na jednom konci.
lesson-pairs-1-right = Na jednom konci jsou spojené a na druhém útočí. Dvojice je stejně dobrá jako roh.
lesson-pairs-1-wrong = Pořád nejsou spojené. Zatoč jednu bílou linii k té druhé.
lesson-pairs-2 = Tady mají dvojici obě barvy. Najdi tu bílou a zaútoč s ní.
lesson-pairs-2-right = Hledej nejen svoje dvojice, ale i soupeřovy.
lesson-pairs-2-wrong = To není bílý útok. Spoj obě bílé linie nahoře, nebo dole.
lesson-pairs-2-lost = To je černá dvojice, a tak černý vyhraje! Spoj bílé linie.

lesson-l-threat = Hrozba L
lesson-l-threat-1 = Jeden útok se zastaví snadno. Ale podívej: kameny tvoří písmeno L a na obou koncích je bílý roh.
lesson-l-threat-2 = Najdi tah, který udělá útok z obou rohů najednou. Pomůže ti vynucený kámen.
lesson-l-threat-2-right = Dva útoky najednou! Oba se jedním tahem zastavit nedají.
lesson-l-threat-2-wrong = Na tohle má černý odpověď. Hraj mezi svými rohy a udělej dva půlkruhy.
lesson-l-threat-2-lost = Takhle vyhraje černý. Hraj mezi svými dvěma bílými rohy.
lesson-l-threat-3 = Černý jeden útok zastavil. Vyhraj tím druhým.
lesson-l-threat-3-right = To je hrozba L: jistá výhra dvěma tahy.
lesson-l-threat-3-wrong = Jeden bílý útok ti zůstal. Najdi ho a obrazec uzavři.
lesson-l-threat-4 = Teď má L černý. Překaž mu ho klidným tahem, než z něj budou dva útoky!
lesson-l-threat-4-right = A je po hrozbě. Jakmile L uvidíš, hned ho zastav.
lesson-l-threat-4-wrong = To je útok. Zkus klidný tah: pokaz jeden ze dvou černých rohů.
lesson-l-threat-4-lost = Černý stejně vyhraje. Pokaz jeden ze dvou černých rohů.

lesson-edge-threat = Hrozba na okraji
lesson-edge-threat-1 = Při hrozbě na okraji vytvoří jeden tah útok a zároveň L. Zaútoč tak, aby vpravo přibyl vynucený kámen.
lesson-edge-threat-1-right = Černý musí zastavit útok a na L mu nezbude čas.
lesson-edge-threat-1-wrong = Takhle třemi tahy nevyhraješ. Udělej ze zvýrazněného rohu půlkruh, a to na jeho pravé straně.
lesson-edge-threat-1-lost = Takhle vyhraje černý. Zaútoč zvýrazněným bílým rohem.
lesson-edge-threat-2 = Černý útok zastavil. Teď využij své L: udělej dva útoky najednou.
lesson-edge-threat-2-right = Dva útoky, a černý může zastavit jen jeden.
lesson-edge-threat-2-wrong = Na tohle má černý odpověď. Podívej se na bílé konce dole.
lesson-edge-threat-2-lost = Takhle vyhraje černý. Podívej se na bílé konce dole.
lesson-edge-threat-3 = Dokonči hru.
lesson-edge-threat-3-right = Útok, potom L a nakonec obrazec: jistá výhra třemi tahy.
lesson-edge-threat-3-wrong = Jeden bílý útok ti zůstal. Najdi ho a obrazec uzavři.

lesson-counter-attack = Obrana protiútokem
lesson-counter-attack-1 = Černý útočí a k tomu má připravené L. Útok zastaví tři tahy, ale jeden z nich stejně prohrává.
lesson-counter-attack-2 = Zastav útok a stejným tahem zaútoč taky.
lesson-counter-attack-2-right = Protiútok! Teď se musí bránit černý a na své L nemá čas.
lesson-counter-attack-2-wrong = Černý stejně vyhraje. Odveď černý konec zatáčkou, která zároveň udělá bílý půlkruh.
lesson-faulty-threats = Chybné hrozby
lesson-faulty-threats-1 = Hrozba je řada útoků, která vyhrává. Černý tvůj útok jen zastavil. Najdi další útok, který povede k výhře.
lesson-faulty-threats-1-right = Přijde ještě L, takže tahle řada vyhraje. Neměl ale černý lepší obranu?
lesson-faulty-threats-1-wrong = Na tohle má černý odpověď. Hledej útok, po kterém ti zbude L.
lesson-faulty-threats-1-lost = Takhle vyhraje černý. Útoč dál.
lesson-faulty-threats-2 = Vrátili jsme se o tah. Hraješ za černého: zastav útok a stejným kamenem zaútoč.
lesson-faulty-threats-2-right = Protiútok! Hrozba byla chybná.
lesson-faulty-threats-2-wrong = Bílý stejně vyhraje. Najdi obranu, která vytvoří černý půlkruh.
lesson-faulty-threats-3 = Teď se musí bránit bílý a řada útoků končí. Než hrozbu spustíš, projdi si v duchu každou obranu.

lesson-needless-attacks = Útoky si šetři
lesson-needless-attacks-1 = Bílý zaútočil osamělým rohem a černý ho snadno zastavil. Teď je po rohu.
lesson-needless-attacks-2 = A co hůř, obrana může soupeři pomoct. Hraješ za černého: zastav útok tak, aby ti vznikl roh.
lesson-needless-attacks-2-right = Teď bílý všechny tvé hrozby nezastaví. Zbytečný útok ho stál hru.
lesson-needless-attacks-2-wrong = Útok je zastavený, ale jde to lépe. Zatoč horní bílý konec nahoru.
lesson-needless-attacks-2-lost = Bílý obrazec se uzavře. Odveď jeden bílý konec pryč od druhého.
lesson-needless-attacks-3 = Vrať se a zahraj za bílého chytřeji. Udělej bezpečný tah, který neútočí.
lesson-needless-attacks-3-right = Útoč, když tím vyhraješ nebo se zachráníš. Do té doby sbírej rohy.
lesson-needless-attacks-3-wrong = Tímhle útokem jen přijdeš o roh. Zkus klidný tah.
lesson-needless-attacks-3-lost = Takhle černý vyhraje. Zkus tah, který černému nic nepřidá.
lesson-wasting-corners = Šetři si rohy
lesson-wasting-corners-1 = Bílý i černý mají po jednom rohu. Na hrozbu jeden nestačí, a tak se každý roh počítá.
lesson-wasting-corners-2 = Bílý hned zaútočí a černý ho zastaví. Bílý nic nezískal a černý má teď rohy tři.
lesson-wasting-corners-3 = Zahraj to lépe: svůj roh si nech a ten černý pokaz klidným tahem.
lesson-wasting-corners-3-right = Ty máš pořád útok v zásobě a černý žádný.
lesson-wasting-corners-3-wrong = Ještě ne. Odveď jeden konec černého rohu rovně pryč od druhého.
lesson-wasting-corners-3-lost = Takhle vyhraje černý. Nedělej z černého rohu půlkruh.
lesson-caves = Jeskyně
lesson-caves-1 = Prázdná políčka s kameny ze tří stran tvoří jeskyni. Ne každý kámen se do ní smí položit. Do téhle vedou dvě bílé linie.
lesson-caves-2 = Spoj obě bílé linie nahoře, ať útočí do jeskyně.
lesson-caves-2-right = Útok do jeskyně! Je jen jeden, ale každá obrana je zakázaná, nebo prohrává.
lesson-caves-2-wrong = Na tohle má černý odpověď. Zatoč nad kameny jednu zvýrazněnou linii k té druhé.
lesson-caves-2-lost = Takhle vyhraje černý. Spoj bílé linie nad jeskyní.
lesson-caves-3 = Černý ho zastavit nemohl. Uzavři obrazec v jeskyni.
lesson-caves-3-right = To je útok do jeskyně: jistá výhra dvěma tahy.
lesson-caves-3-wrong = Tvůj útok pořád trvá. Zatoč jeden bílý konec k druhému.
lesson-caves-4 = Teď se do téhle jeskyně chystá zaútočit černý. Zabraň tomu včas!
lesson-caves-4-right = Zatím je to v pořádku. Kdykoli vznikne jeskyně, podívej se, které linie do ní vedou.
lesson-caves-4-wrong = Černý stejně vyhraje. Zaplň jeskyni, nebo odveď černé konce vlevo od sebe.
lesson-defending-a-line = Obrana proti linii
lesson-defending-a-line-1 = Černá linie vede přes 7 sloupců a k výhře jí chybí jediný. Spoj jeden její konec s jinou černou linií, ať se stočí zpátky.
lesson-defending-a-line-1-right = Oba její konce teď vedou doprava, takže hned vyhrát nemůže.
lesson-defending-a-line-1-wrong = Černý ji stejně dokončí. Konec, který jen uhne, se dá zase narovnat. Podívej se na dva černé konce vlevo.
lesson-defending-a-line-2 = Tady je hra široká 8 sloupců a jeden černý konec už vpravo vede ven. Nepusť ten druhý k levému okraji.
lesson-defending-a-line-2-right = Teď vede pryč od okraje. Dlouhé linie hlídej včas, dokud je ještě můžeš stočit.
lesson-defending-a-line-2-wrong = Černý ten konec vyvede doleva a vyhraje. Zatoč ho raději doprava.

lesson-using-the-frame = Využij okraj desky
lesson-using-the-frame-1 = Černý útočí vpravo a hra má 7 sloupců. Zastav útok z opačné strany!
lesson-using-the-frame-1-right = Deska je na šířku plná, a tak na uzavření obrazce nezbylo místo.
lesson-using-the-frame-1-wrong = I tak se dá útok zastavit. Zkus ale trik: přidej osmý sloupec vlevo.
lesson-using-the-frame-1-lost = Černý obrazec se uzavře. Potřebuje osmý sloupec, tak ho přidej vlevo.
lesson-using-the-frame-2 = Linie, která míří do pevného okraje, se už nikdy neuzavře. Ať tam končí soupeřovy rohy, a ne tvoje.

## Games with a friend: invitations, live games, clocks and the score

live-at-this-screen = U jedné obrazovky
live-take-turns = Budete se střídat
live-far-away = Na dálku
live-anyone = Kdokoli
live-invite = Vytvořit pozvánku
live-about-inviting = Pošli odkaz a hrajte hned, nebo po dnech
live-about-links = Každý tah pošleš zprávou, bez hodin
live-or-by-links = Nebo posílat každý tah zprávou
live-how-links-work = Zahraj tah a pošli odkaz v jakékoli zprávě. Soupeř ho otevře, táhne a pošle odkaz zpátky.
live-find-opponent = Najít soupeře
live-about-finding = Zahraj si s tím, kdo právě čeká
live-time-for-each = Čas pro každého hráče
live-no-clock = Bez hodin
live-other-clock = Jiný
live-minutes = Minuty
live-increment = Sekundy navíc za každý tah
live-your-name = Tvoje jméno, jestli chceš
live-more-choices = Další volby
live-your-colour = Tvoje barva v živé hře
live-any-colour = Náhodná
live-handicap = Značky útoků v živé hře
live-nobody-sees = Nikdo
live-only-me = Jen já
live-only-friend = Jen soupeř
# In the list of games, before a live game’s variant and clock.
live-live = Živě
live-nobody-waits = Teď nikdo nečeká.
live-wait-for-opponent = Počkat na soupeře
live-waiting-for-friend = Čeká se na kamaráda
live-waiting-for-opponent = Čeká se na soupeře
live-send-invitation = Poslat pozvánku
live-copy-invitation = Zkopírovat pozvánku
live-qr-code = QR kód odkazu
live-chime = Zatím můžeš hrát něco jiného. Až hra začne, ozve se zvonek.
live-only-this-machine = Tento odkaz funguje jen na tomto počítači.
# A button that deletes an invitation.
live-call-off = Zrušit
live-join = Přidat se ke hře
live-friend-invites = Kamarád tě zve na Trax
live-with-attacks =
    { $who ->
        [you] Vidíš značky útoků
        [opponent] Soupeř vidí značky útoků
       *[both] Oba vidí značky útoků
    }
live-connecting = Připojuje se…
live-no-connection = Spojení je přerušené
live-reconnecting = Zkouší se obnovit…
live-move-will-be-sent = Tvůj tah se pak odešle.
live-no-game = Tahle hra tu není
live-no-server = Na této stránce se živě hrát nedá.
# Under the opponent’s name.
live-connected = na příjmu
live-disconnected = bez spojení
live-watching = Jen se díváš.
live-your-turn = Jsi na tahu
# Short buttons under a live game. Leaving does not end it.
live-leave = Odejít
live-say = Vzkaz
live-phrases = Vzkazy od soupeře
live-take-back = Tah zpět
live-draw = Remíza
live-rematch = Odveta
live-accept = Přijmout
live-decline = Odmítnout
live-declined = Soupeř tvůj návrh odmítl.
live-taken-back = Tah je vrácený.
live-really-resign = Opravdu hru vzdát?
live-keep-playing = Hrát dál
live-move-refused = Tvůj tah se vrátil
live-ten-seconds = Zbývá deset sekund.
live-has-seat-already = Toto zařízení už v té hře hraje za druhou barvu.
live-seat-not-saved = Tento prohlížeč neumí uložit tvé místo. Nech stránku otevřenou, nebo si z nabídky Více zkopíruj kartu hráče.
live-go-to-game = Přejít ke hře
live-start-clock = Spustit hodiny
live-next-game = Další hra
live-give-time = Přidat soupeři čas
live-time-given = Soupeř ti přidal čas.
live-you-gave-time = Soupeř od tebe dostal čas navíc.
live-put-away = Odložit tuto hru
live-about-putting-away = Bez výsledku. Vrátí se, když soupeř táhne.
live-is-put-away = Hra je odložená. Její tahy najdeš ve Hrách.
live-queue-move = Chci si vybrat další tah, zatímco čekám
live-move-is-queued = Tvůj tah se zahraje, jakmile budeš na řadě
live-queued-move-dropped = Vybraný tah už nejde zahrát.
live-clock-unknown = Bez spojení není čas známý
live-when = Kdy budete hrát?
live-now = Teď
live-over-days = Po dnech
live-time-for-move = Čas na každý tah
live-no-limit = Bez limitu
live-waits-in-games = Stránku můžeš zavřít. Hra počká ve Hrách.
live-from-position = Z postavené pozice
live-invite-from-here = Pozvat
live-someone-else = Někdo jiný
live-hide = Skrýt
live-is-hidden = Hráč je skrytý a už tě nemůže vyzvat.
live-challenge = Výzva
live-waiting-for-answer = Čeká se na odpověď
live-opponent-found = Soupeř se našel.
live-in-hours = { $hours } h
live-in-days =
    { $days ->
        [one] { $days } den
        [few] { $days } dny
       *[other] { $days } dní
    }
live-per-move = { $time } na tah
live-left = ještě { $time }
live-moved-now = Poslední tah: { $name }, právě teď.
live-moved-minutes = Poslední tah: { $name }, před { $minutes } min.
live-moved-hours = Poslední tah: { $name }, před { $hours } h.
live-moved-days =
    { $days ->
        [one] Poslední tah: { $name }, před { $days } dnem.
        [few] Poslední tah: { $name }, před { $days } dny.
       *[other] Poslední tah: { $name }, před { $days } dny.
    }
live-running-score =
    { $lead ->
        [you] Vyzvat · Vedeš { $score }
        [opponent] Vyzvat · Prohráváš { $score }
       *[nobody] Vyzvat · Stav je { $score }
    }
live-news =
    { $news ->
        [challenge] { $name } tě vyzývá ke hře
        [round-begins] Tvá hra začíná. Hraje s tebou { $name }.
        [joined] { $name } je ve tvé hře.
        [time-is-short] Dochází ti čas. Čeká na tebe { $name }.
        [won] Vyhráváš! Soupeř: { $name }.
        [lost] Vaši hru vyhrává { $name }.
        [drawn] Remíza. Soupeř: { $name }.
       *[moved] Jsi na tahu. Čeká na tebe { $name }.
    }
live-player-card = Tvoje karta hráče
live-card-is-for = Hraj i na jiném zařízení
live-about-card = Naskenuj to svým druhým zařízením. Budou tam i tvé živé hry, soupeři, kluby a jméno.
live-keep-card = Kdo má tuto kartu, může táhnout za tebe. Nikomu ji nedávej.
live-lost-device = Ztratilo se mi zařízení
live-about-new-card = Nová karta odhlásí všechna ostatní zařízení a stará přestane platit. Na tomto zařízení ti hry zůstanou.
live-make-new-card = Vytvořit novou kartu
live-keep-this-card = Nic neměnit
live-key-replaced = Toto je tvá nová karta. Ostatní zařízení jsou odhlášená.
live-scan-new-card = Chceš-li tu zase hrát, naskenuj svou novou kartu.
live-forget-me = Zapomeň mě
live-about-forgetting = Server zapomene tvé jméno, soupeře i kluby a vzdá tvé rozehrané hry. Klub, který vedeš jen ty, bude smazán. Nejde to vrátit.
live-forgotten = Server na tebe zapomněl.
live-use-this-card = Hrát na tomto zařízení s touto kartou? Udělej to, jen pokud je tvoje.
live-use-card-of = Hrát na tomto zařízení jako { $name }? Udělej to, jen pokud je karta tvoje.
live-use-card = Použít tuto kartu
live-own-games-stay = Živé hry, které tu jsou, na zařízení zůstanou. Jeho soupeři a kluby patří k jeho vlastní kartě, tak si ji případně nejdřív zkopíruj.
live-card-is-old = Tuto kartu nahradila novější.
live-card-is-yours = Toto zařízení už tu kartu má.
live-notify = Dej mi vědět, až budu na tahu
live-notify-is-on = Až budeš na tahu, přijde ti oznámení.
live-notify-denied = Oznámení z této stránky jsou v nastavení prohlížeče zakázaná.
live-notify-needs-home-screen = Pro oznámení přidej Trax přes Sdílet na plochu a ve Hrách tam vlož svou kartu hráče.
live-notify-insecure = Tato stránka nemůže posílat oznámení, protože nepoužívá HTTPS. Můžeš ji zavřít a později se podívat, jestli jsi na tahu.
live-notify-failed = Službu oznámení prohlížeče se nepodařilo použít. Zkus to později.
live-notify-unsupported = Tento prohlížeč neumí oznámení. Kdo je na tahu, uvidíš ve Hrách.
club-clubs = Klub nebo třída
club-about-clubs = Připoj se kódem, nebo si založ vlastní
club-your-club = Tvůj klub
club-code = Kód klubu
club-own-name = Tvé jméno
club-join = Připojit se ke klubu
club-start-club = Založit klub
club-club-name = Název klubu nebo třídy
club-that-is-me = To jsem já, na jiném zařízení
club-waiting-for-host = Chvilku počkej. Vedoucí klubu tě musí pustit dovnitř.
club-not-let-in = Vedoucí tě nepustil dovnitř.
club-needs-name = Nejdřív napiš jméno.
club-back-to-club = Zpět do klubu
club-scan-to-join = Naskenuj, nebo zadej tento kód
club-members = Členové
club-host = Vedoucí
club-here = Je tu
club-this-is-you = Ty
club-no-longer-in = Toto zařízení už v klubu není.
club-not-here = Není tu
club-no-device = Bez zařízení
club-challenge = Vyzvat
club-being-played = Sleduj hru
club-admit = Pustit
club-turn-away = Odmítnout
club-asks-to-join = se chce připojit
club-other-device = chce pokračovat na jiném zařízení
club-about-other-device = Toto zařízení převezme místo a hry tohoto člena a staré zařízení o ně přijde. Je to opravdu tentýž člověk?
club-name = Jméno
club-rename = Přejmenovat
club-is-host = Je také vedoucí
club-remove = Odebrat z klubu
club-about-removing = Prohraje rozehrané hry a klub už neuvidí. Výsledky zůstanou.
club-pair-with = Přátelská hra proti…
club-sign-out = Odhlásit se z tohoto zařízení
club-about-signing-out = Toto zařízení zapomene tebe i tvé živé hry. V klubu zůstaneš a vedoucí tě může zase pustit dovnitř.
club-no-tournament = Jsi v klubu! Až začne turnaj, tvá hra se otevře sama.
club-past-tournaments = Minulé turnaje
club-new-tournament = Nový turnaj
club-tournament-name = Název turnaje
club-minutes-available = Kolik máte minut
club-format = Systém
club-swiss = Švýcarský systém
club-round-robin = Každý s každým
club-arena = Aréna: bez čekání
club-rounds = Kola
club-automatic = Automaticky
club-at-tables = U skutečných stolů
club-both-colours = Dvě hry, za obě barvy
club-start = Zahájit turnaj
club-waits-for-players = Čeká se na hráče
club-enter = Chci hrát
club-enter-all = Přihlásit všechny přítomné
club-is-entered = Hraje v turnaji
club-sit-out = Vynechat další kola
club-sitting-out = Teď nehraješ.
club-i-am-back = Už jsem zpět
club-bye = Volné kolo
club-standings = Pořadí
club-place = Místo
club-points = Body
club-tie-break = Pomocné body
club-draw = Remíza
club-not-played = Nehráno
club-tap-winner = Výsledek zadáš klepnutím na vítěze.
club-about-result = Tato hra se ještě hraje. Výsledek ji ukončí.
club-set-result = Zadat výsledek
club-decided-by-host = Tuto hru rozhodl vedoucí.
club-is-over = Skončil
club-wait-here = Další hra se ti otevře sama.
club-all-results = Všechny výsledky
club-end = Ukončit turnaj hned
club-about-ending = Za nedohrané hry nedostane body nikdo. Nejde to vrátit.
club-save-games = Uložit všechny hry
club-save-table = Uložit tabulku
club-manage = Další nástroje
club-big-screen = Velká obrazovka
club-screen-elsewhere = Velká obrazovka na jiném počítači
club-added = Přidáno do klubu.
club-about-big-screen = Otevři tento odkaz na počítači s projektorem. Ukazuje jména a hry klubu a nemůže nic změnit.
club-who-may-join = Kdo se smí připojit
club-for-three-hours = Tři hodiny: každý s kódem
club-always = Kdykoli: každý s kódem
club-ask-me = Jen koho pustím
club-add-by-name = Přidat někoho bez zařízení
club-add = Přidat
club-send-everyone = Poslat všem lekci nebo úlohu
club-todays-puzzle = Dnešní úloha
club-puzzle-link = Nebo vlož odkaz na úlohu
club-send = Poslat
club-no-puzzle-link = To není odkaz na úlohu. Otevři ji a zkopíruj její adresu.
club-open-task = Dnešní cvičení
club-has-finished = Hotovo
club-delete = Smazat klub
club-about-deleting = Klub navždy zmizí se všemi jmény, hrami i výsledky.
club-round = Kolo { $number } z { $last }
club-start-round = Zahájit kolo { $number }
club-undecided = Nedohrané hry: { $number }
club-your-place = Tvé místo: { $number } z { $last }. Body: { $points }.
club-present = Přítomní hráči: { $number }
club-table = Stůl { $number }
club-wins = Vyhrává { $name }
club-finished = Hotovo má { $number } z { $last }
live-in-minutes = { $minutes } min
live-in-seconds = { $seconds } s
live-you-are =
    { $colour ->
        [white] Hraješ za bílého
       *[black] Hraješ za černého
    }
live-waiting =
    { $people ->
        [one] Někdo čeká na hru
        [few] Čekají { $people } hráči
       *[other] Čeká { $people } hráčů
    }
live-invites = { $name } tě zve na Trax
live-has-joined = { $name } už může hrát.
live-your-turn-against = { $name } čeká na tvůj tah.
live-to-move = Na tahu je { $name }
live-offers =
    { $kind ->
        [draw] { $name } nabízí remízu.
        [takeback] { $name } prosí o vrácení tahu.
       *[rematch] { $name } chce odvetu.
    }
live-you-offered =
    { $kind ->
        [draw] Nabízíš remízu.
        [takeback] Prosíš o vrácení tahu.
       *[rematch] Nabízíš odvetu.
    }
live-is-disconnected = { $name } je bez spojení.
# A computer program that plays in a live game.
live-bot-name = { $name } (robot)
live-phrase =
    { $phrase ->
        [hello] Ahoj!
        [good-luck] Hodně štěstí!
        [nice-move] Pěkný tah!
        [oops] Jejda!
        [thanks] Díky!
        [program-failed] Můj program přestal fungovat, a tak se vzdávám.
       *[good-game] Díky za hru!
    }
# Strangers see one of these in place of a typed name.
live-generated-name =
    { $name ->
        [Badger] Jezevec
        [Bear] Medvěd
        [Beaver] Bobr
        [Deer] Jelen
        [Fox] Liška
        [Hare] Zajíc
        [Hedgehog] Ježek
        [Lynx] Rys
        [Otter] Vydra
        [Owl] Sova
        [Squirrel] Veverka
        [Wolf] Vlk
       *[unknown] { $name }
    }
# Why the server did not do something. docs/bots/server.md lists the codes.
live-refusal =
    { $code ->
        [unknown-game] Někdo ji zrušil, nikdo se včas nepřidal, nebo odkaz není celý.
        [seats-taken] Někdo jiný se přidal dřív.
        [not-seated] V této hře nehraješ.
        [already-started] Hra už začala.
        [game-over] Hra už skončila.
        [not-your-turn] Nejsi na tahu.
        [wrong-ply] Hra se mezitím změnila.
        [illegal-move] Takový tah pravidla nedovolují.
        [bad-offer] Ten návrh už neplatí.
        [too-fast] Bylo toho moc najednou. Chvilku počkej.
        [too-many-games] Odsud začalo příliš mnoho her. Minutu počkej.
        [unknown-club] Takový kód žádný klub nemá. Zkontroluj všech šest znaků.
        [unknown-tournament] Tento turnaj už neexistuje.
        [unknown-member] Tento hráč už v klubu není.
        [name-taken] Toto jméno už v klubu někdo má. Přidej písmeno z příjmení.
        [not-now] To teď nejde.
        [full] Víc se jich nevejde.
        [too-many-watchers] Na tuhle hru se dívá příliš mnoho lidí.
        [bad-key] Toto zařízení odhlásila nová karta hráče.
        [clubs-only] Tenhle server je jen pro své kluby. Do klubu se přidáš pomocí kódu a nový může založit jen jeho vedoucí.
        [forbidden] To udělat nesmíš.
        [too-many-sockets] Z tvé sítě je připojeno příliš mnoho stránek. Zavři některé panely.
        [name-too-long] To jméno je moc dlouhé.
        [storage] Server teď nemůže ukládat. Zkus to za chvíli.
        [unreachable] Server není k zastižení. Zkontroluj připojení.
       *[unknown] Server to nepřijal.
    }
# For a screen reader.
live-score = Body: { $points }
# For a screen reader.
live-time-left = Čas: { $time }

## Setting up a position

study-set-up = Postavit pozici
study-who-won = Kdo vyhrál?
study-copy-your-table = Postav, co máš na stole
study-editor-board = Hrací plocha. Šipkami vybereš políčko, Enterem položíš nebo otočíš kámen, klávesou Delete ho odebereš.
study-tap-to-lay = Klepni na políčko a polož kámen
study-how-to-turn = Klepni tam, kam má linie vést. Dalším klepnutím kámen otočíš, nebo ho vyber dole.
study-nobody-has-won = Zatím nikdo nevyhrál
study-missing = Chybí vynucený kámen
study-about-missing = Na desce má čárkovaný okraj. Klepni na něj a doplníš všechny vynucené kameny.
study-add-forced = Doplnit vynucené kameny ({ $tiles })
study-apart = Kameny nejsou pohromadě
study-about-apart = Spoj ty červeně označené s ostatními, stranou ke straně.
study-mismatch = Linie na sebe nenavazují
study-about-mismatch = U červeného křížku se potkává bílá s černou.
study-third-track = Do políčka vede třetí linie
study-about-third-track = Na tři linie jedné barvy žádný kámen není, takový tah se nesmí.
study-too-large = Plocha je moc velká
study-about-size = Tahle deska má nejvýš { $size } × { $size }. Nahoře můžeš vybrat jinou.
study-impossible = Sem žádná hra nedojde
study-ends-early = Někdo by vyhrál dřív, než by ležely všechny tyhle kameny.
study-other-mover = S těmito kameny může být na tahu jen ten druhý.
study-turned = Takovými kameny žádná hra nezačíná, proto je pozice otočená.
study-remove = Odebrat
study-clear = Smazat vše
study-play-on = Hrát dál

## The study. $player is the message “player”: White or Black.

study-engine = Počítač
study-explorer = Zahájení
study-notes = Poznámky
study-depth = Hloubka { $depth }
study-mover =
    { $colour ->
        [white] Na tahu je bílý.
       *[black] Na tahu je černý.
    }
study-lines-hidden = Dokud to zkoušíš, počítač neradí.
study-no-moves-left = Tady hra končí. Vrať se o tah a uvidíš, co radí počítač.
study-play-line = Zahrát tyto tahy
study-lost-here = { $player } prohrál tady
study-lost-at-move = { $player } prohrál { $number }. tahem.
study-move-loses = Tenhle tah prohrává.
study-win-of =
    { $colour ->
        [white] Výhra bílého
       *[black] Výhra černého
    }
study-how-to-win = { $player } vyhraje takhle
study-how-to-have-won = { $player } mohl vyhrát takhle
study-better-was = Lepší bylo { $better }
study-save-findings = Uložit do poznámek
study-findings-saved = Rozbor je uložený v komentářích a variantách.
study-good-move = Ano, to je lepší!
study-not-this-one = Tenhle ne
study-same-move = To je tah ze hry.
study-no-end-in-variation = Tyhle tahy jen zkoušíš, takže tu není co vzdát. Vzdát se nebo dohodnout remízu jde u posledního tahu hry.
study-no-end-here = Vzdát se nebo dohodnout remízu jde u posledního tahu hry.

## The explorer, archives and the search

study-openings = Procházet zahájení
study-about-openings = Které tahy se hrají a jak to dopadá
study-move = Tah
study-book = Kniha
study-results = Bílý · remíza · černý
study-tally = Výhry bílého: { $white }, remízy: { $draws }, výhry černého: { $black }
study-nothing-known = Odsud nemá tah kniha ani žádná z těchto her.
study-other-variants =
    { $games ->
        [one] { $games } hra se hrála na jiné desce a nepočítá se:
        [few] { $games } hry se hrály na jiné desce a nepočítají se:
       *[other] { $games } her se hrálo na jiné desce a nepočítá se:
    }
study-games-from = Hry z
study-my-games = Moje hry
study-open-archive = Otevřít archiv
study-keep-archive = Uložit jako archiv
study-search-archive = Hledat v tomto archivu
study-remove-archive = Odebrat tento archiv
study-sure-to-remove = To nelze vzít zpět.
study-keep-it = Ponechat
study-indexing = Vytvářím archiv…
study-archive-kept = Archiv je uložený v tomto prohlížeči, odděleně od tvých her.
study-archive-not-stored = Prohlížeč archiv nedokázal uložit. Můžeš ho používat, dokud stránku nezavřeš.
study-archive-removed = Archiv je odebraný. Vrátíš ho otevřením jeho souboru.
study-archive-unreadable = Tento archiv nejde přečíst. Otevři jeho soubor znovu.
study-worker-failed = Část stránky se nenačetla nebo přestala pracovat. Zkontroluj připojení a zkus to znovu.
study-search = Hledat
study-search-prompt = Jméno nebo název
study-any-result = Každý výsledek
study-any-variant = Každá deska
study-with-that-move = Jen ty s vybraným tahem.
study-show-all = Ukázat všechny

## Publishing

study-publish-with-notes = Zveřejnit se jmény a poznámkami…
study-publish = Zveřejnit
study-about-study-link = Tento odkaz obsahuje jména, komentáře i varianty a otevře se u zobrazeného tahu.
study-too-long = Odkaz může mít nejvýš { $most } znaků a tahle studie jich potřebuje víc. Pošli místo něj soubor.
study-save-file = Uložit soubor
study-on-another-site = Pro vložení na vlastní web
study-copy-snippet = Zkopírovat kód
study-copy-frame = Zkopírovat jako iframe
study-snippet-copied = Kód je zkopírovaný.
study-gif = GIF
study-making-gif = GIF…
study-coordinates = Obrázky se souřadnicemi
study-move-numbers = Obrázky s čísly tahů

## The board on other sites. The build copies these, so each must be one line of plain text.

viewer-board = Hra Trax. Šipkami doleva a doprava procházíš tahy.
viewer-open = Otevřít v Traxu
viewer-unreadable = Tuhle hru nejde zobrazit.
viewer-other-format = Otevři hru na stránce Traxu a zkopíruj její kód přes Sdílet.
viewer-failed = Tento prohlížeč nebo web nedovolí desce Traxu spustit WebAssembly.
