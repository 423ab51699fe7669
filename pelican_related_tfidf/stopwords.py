"""Words that say nothing about a post's subject, in folded spelling."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_KOREAN = """
것 거 수 등 등등 때 때문 중 뿐 데 듯 만큼 정도 경우 위 아래 앞 뒤 옆 안 밖 속 곳 쪽 편 점 면 후 전
간 내 외 시 나 너 저 제 우리 저희 자신 여러분 당신 그 이 그것 이것 저것 이거 그거 여기 거기 저기
이곳 그곳 무엇 뭐 누구 어디 오늘 어제 내일 지금 요즘 최근 이번 저번 지난번 다음 이전 이후 이때 그때
당시 현재 나중 처음 마지막 동안 그동안 먼저 하나 둘 셋 한 두 세 첫 개 번 번째 가지 년 월 일 분 초
명 각 각각 모두 전부 일부 부분 대부분 나머지 이상 이하 여러 대한 대해 관련 관한 통해 위해 위한 대로
대신 반면 덕분 자체 사실 실제 정말 진짜 조금 좀 더 또 및 즉 바로 그냥 다시 가장 매우 아주 계속 일단
우선 물론 역시 보통 결국 해당 기타 약간 제일 별로 거의 이제 아직 항상 마찬가지 여부 필요 가능 사용
이용 생각 내용 말 글 얘기 이야기 느낌 방법 방식 시작 정리 설명 소개 참고 확인 포스트 포스팅 은 는
을 를 의 에 가 와 과 로 도 만 들 이유 기반 기본 전체 달 주 박 날 끝 잔 권 수도 개의 알 않 다양 간단
중요 비슷 동일 예 뜻 걸 게 건 줄 적 바 지 채 척 터 듯이 뭔가 왜 못 잘 꼭 늘 참 감사 안녕
"""
_ENGLISH = """
a about above across actually after again against ago all almost along already also although always
am among an and another any anyone anything anyway are aren't around as at away back be became
because become becomes been before being below best better between both but by came can can't
cannot come comes could couldn't did didn't do does doesn't doing don't done down during each e.g
either et al else enough especially etc even ever every everyone everything few first for from
further get gets getting give given gives goes going gone good got great had hadn't has hasn't have
haven't having he her here hers herself him himself his how however i i.e if in instead into is
isn't it its itself just keep know last later least less let lets like likely little look lot lots
made make makes making many may maybe me might more most much must my myself need needs neither
never new next no nor not nothing now of off often on once one only onto or other others otherwise
our ours ourselves out over own per perhaps please pretty probably put quite rather really said
same say says see seem seems several shall she should shouldn't simply since so some someone
something sometimes soon still such sure take takes than thank thanks that the their theirs them
themselves then there therefore these they thing things think this those though three through thus
to today together too took toward towards two under unless until up upon us use used uses using
usually very via vs want wants was wasn't way ways we well went were weren't what whatever when
where whether which while who whom whose why will with within without won't would wouldn't yes yet
you your yours yourself
"""
_JAPANESE_AND_CHINESE = """
私 僕 事 時 人 中 方 何 他 思 言 見 使 行 出 来 今 前 後 上 下 今回 今日 場合 以下 以上 自分 必要
本当 一番 最近 可以 一个 一個 因为 因為 所以 如果 没有 沒有 什么 什麼 已经 已經
"""

EVERYWHERE = _words(_KOREAN + _ENGLISH + _JAPANESE_AND_CHINESE)

# Spelled in capitals, these are subjects.
ACRONYMS = _words("AI CAN CI DOS ES IT MIT OS SE UN US WHO")

# One language's filler is another's subject (car, son, war, die), so each of these
# lists applies only to posts that use it heavily.
BY_LANGUAGE = {
    "French": _words("""
        à afin ai ainsi alors après as assez au aucun aucune aujourd'hui auquel aura aurait aussi
        autant autre autres aux avaient avais avait avant avec avez avoir avons beaucoup bien bon
        bonne ça car ce ceci cela celle celles celui cependant certains ces cet cette ceux chaque
        chez chose choses ci comme comment contre dans de déjà depuis dernier des dès deux dire dit
        doit donc dont du également elle elles en encore enfin ensuite entre es est et étaient
        étais était étant été êtes être eu eux faire fais fait faut fois font ici il ils jamais je
        juste la là laquelle le lequel les leur leurs lors lorsque lui ma mais me même mêmes mes
        mieux moi moins mon ne ni non nos notre nous on ont ou où oui par parce parfois parmi pas
        pendant petit petite peu peut peuvent plus plusieurs plutôt pour pourquoi pourrait pouvez
        pouvoir près puis puisque quand que quel quelle quelles quelque quelques quels qui quoi
        rien sa sans se selon sera serait ses seulement si simplement soit sommes son sont sous
        souvent suis sur surtout ta tant te tel telle tes toi ton toujours tous tout toute toutes
        très trop tu un une va vais vers voici voilà voir vont vos votre vous vraiment
    """),
    "German": _words("""
        aber alle allem allen aller alles als also andere anderen auch auf aus bei beim bereits bin
        bis bist da dabei dafür damit dann das dass dazu dem den denn der des dich die dies diese
        diesem diesen dieser dieses dir doch dort du durch ein eine einem einen einer eines einfach
        er es etwa etwas euch für ganz gegen geht gibt habe haben hat hatte hatten heute hier ich
        ihm ihn ihnen ihr ihre ihren im immer ins ist ja jede jeder jedoch jetzt kann kein keine
        können machen mal man mehr mein meine meinen mich mir mit muss müssen nach nicht nichts
        noch nun nur ob oder ohne schon sehr sein seine seinen seit selbst sich sie sind soll
        sondern über um und uns unter viel viele vom von vor war waren weil weiter welche wenn wer
        werden wie wieder wir wird wo wurde wurden würde zu zum zur zwei zwischen
    """),
    "Spanish": _words("""
        ahora al algo algunas algunos ante antes aquí así aunque bien cada como cómo con contra cual
        cuando de del desde después donde dos durante el él ella ellas ellos en entre era es esa ese
        eso esta está están estar estas este esto estos fue ha hace hacer han hasta hay la las le
        les lo los más mi mientras mis mismo mucho muy nada ni nos nosotros nuestra nuestro otra
        otras otro otros para pero poco por porque puede pueden que qué quien se sea ser si sí sido
        siempre sin sobre solo son su sus también tan tanto te tener tiene tienen toda todas todo
        todos tu un una uno unos vamos ya yo
    """),
    "Portuguese": _words("""
        agora ainda ao aos aqui às assim até bem cada com como da das de dela dele depois do dos ela
        elas ele eles em então entre era essa esse esta está estão este eu fazer foi há isso isto já
        mais mas mesmo meu minha muito na não nas nem nos nós nossa nosso num numa onde os ou outra
        outro outros para pela pelo pode podem por porque qual quando que quem são se seja sem ser
        será seu seus só sobre sua suas também tem têm ter toda todas todo todos um uma vai vamos
        você
    """),
    "Italian": _words("""
        ad agli ai al alla alle anche ancora avere che chi ci come con cosa così cui da dal dalla
        degli dei del della delle dello di dopo dove due ed era essere fa fare fra gli ha hanno ho
        il io la le lei lo loro lui ma mi mia mio molto ne nei nel nella nelle noi non ogni per
        perché però più poi può quale quando quella quello questa queste questi questo quindi se
        sempre senza si sia solo sono stato su sua sue sul sulla suo tra tutti tutto un una uno
    """),
    "Russian": _words("""
        без более больше будем будет будут бы был была были было быть вам вас ваш ведь весь во вот
        все всё всегда всего всех вы где да даже для до другие его ее её ей если есть еще ещё же за
        зачем здесь из или им именно их как какие какой когда которая которого которое которой
        которые который которых кто ли либо лишь между меня мне много может можно мой мы на над
        надо нам нас наш не него нее неё ней нем несколько нет ни них ничего но ну нужно об один
        однако он она они оно от очень перед по под пока после потом потому почему поэтому при про
        просто раз сам свои своих свой себе себя сегодня сейчас со так также такие такое такой там
        тем теперь то тогда того тоже только том тот тут ты уже хотя чего чем через что чтобы эта
        эти этим этих это этого этой этом этот эту
    """),
}
