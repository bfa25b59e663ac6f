"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var Be=Object.defineProperty;var We=Object.getOwnPropertyDescriptor;var Me=Object.getOwnPropertyNames;var ze=Object.prototype.hasOwnProperty;var Oe=(re,G)=>{for(var he in G)Be(re,he,{get:G[he],enumerable:!0})},Ve=(re,G,he,ae)=>{if(G&&typeof G=="object"||typeof G=="function")for(let $ of Me(G))!ze.call(re,$)&&$!==he&&Be(re,$,{get:()=>G[$],enumerable:!(ae=
We(G,$))||ae.enumerable});return re};var Xe=re=>Ve(Be({},"__esModule",{value:!0}),re);var Fe={};Oe(Fe,{id:()=>Ze,ids:()=>Ge,modules:()=>Ye});module.exports=Xe(Fe);const Ze=8081,Ge=[8081],Ye={81600:((re,G,he)=>{he.d(G,{i:()=>Ue});const ae=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,
8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,8212,732,8482,353,8250,339,0,382,376];function $(i){return i===0||i>=55296&&i<=57343||i>1114111}function R(i){return $(i)?65533:i>=128&&i<=159&&ae[i-128]||
i}function Re(i){return $(i)?65533:i}function Ne(i){return i-1>>>0<127||i-160>>>0<55136?String.fromCharCode(i):String.fromCodePoint(R(i))}const te=new Uint16Array([512,26465,29036,7,0,2,4,116,24638,116,
24636,8693,29807,24610,621,1,0,0,3,112,24614,111,115,24615]);var m;(function(i){i[i.VALUE_LENGTH=49152]="VALUE_LENGTH",i[i.FLAG13=8192]="FLAG13",i[i.BRANCH_LENGTH=8064]="BRANCH_LENGTH",i[i.JUMP_TABLE=
127]="JUMP_TABLE",i[i.VALUE_MASK=8191]="VALUE_MASK"})(m||(m={}));var x;(function(i){i[i.AMP=38]="AMP",i[i.NUM=35]="NUM",i[i.SEMI=59]="SEMI",i[i.EQUALS=61]="EQUALS",i[i.ZERO=48]="ZERO",i[i.NINE=57]="NI\
NE",i[i.LOWER_A=97]="LOWER_A",i[i.LOWER_X=120]="LOWER_X"})(x||(x={}));const V=32,Z=21,oe=2097151,W=2047;let J=0;function z(i){const t=i>>>Z;return t===W?J:t}function ee(i){return i-x.ZERO>>>0<=9}function le(i){
return(i|V)-x.LOWER_A>>>0<=5}function P(i){return(i|V)-x.LOWER_A>>>0<=25}function N(i){return i===x.EQUALS||P(i)||ee(i)}var k;(function(i){i[i.EntityStart=0]="EntityStart",i[i.NumericStart=1]="Numeric\
Start",i[i.NumericDecimal=2]="NumericDecimal",i[i.NumericHex=3]="NumericHex",i[i.NamedEntity=4]="NamedEntity"})(k||(k={}));var M;(function(i){i[i.Legacy=0]="Legacy",i[i.Strict=1]="Strict",i[i.Attribute=
2]="Attribute"})(M||(M={}));class Ae{decodeTree;emitCodePoint;errors;state=k.EntityStart;consumed=1;result=0;treeIndex=0;excess=1;decodeMode=M.Strict;runConsumed=0;constructor(t,a,l){this.decodeTree=t,
this.emitCodePoint=a,this.errors=l}startEntity(t){this.decodeMode=t,this.state=k.EntityStart,this.result=0,this.treeIndex=0,this.excess=1,this.consumed=1,this.runConsumed=0}write(t,a){switch(this.state){case k.
EntityStart:return t.charCodeAt(a)===x.NUM?(this.state=k.NumericStart,this.consumed+=1,this.stateNumericStart(t,a+1)):(this.state=k.NamedEntity,this.stateNamedEntity(t,a));case k.NumericStart:return this.
stateNumericStart(t,a);case k.NumericDecimal:return this.stateNumericDecimal(t,a);case k.NumericHex:return this.stateNumericHex(t,a);default:return this.stateNamedEntity(t,a)}}stateNumericStart(t,a){return a>=
t.length?-1:(t.charCodeAt(a)|V)===x.LOWER_X?(this.state=k.NumericHex,this.consumed+=1,this.stateNumericHex(t,a+1)):(this.state=k.NumericDecimal,this.stateNumericDecimal(t,a))}stateNumericHex(t,a){const l=t.
length;let{result:c}=this,{consumed:w}=this;for(;a<l;){const b=t.charCodeAt(a);if(ee(b)||le(b)){const A=b<=x.NINE?b-x.ZERO:(b|V)-x.LOWER_A+10;c=c*16+A,w+=1,a+=1}else return this.result=c,this.consumed=
w,this.emitNumericEntity(b,3)}return this.result=c,this.consumed=w,-1}stateNumericDecimal(t,a){const l=t.length;let{result:c}=this,{consumed:w}=this;for(;a<l;){const b=t.charCodeAt(a)-x.ZERO;if(b>>>0>
9)return this.result=c,this.consumed=w,this.emitNumericEntity(b+x.ZERO,2);c=c*10+b,w+=1,a+=1}return this.result=c,this.consumed=w,-1}emitNumericEntity(t,a){if(this.consumed<=a)return this.errors?.absenceOfDigitsInNumericCharacterReference(
this.consumed),0;if(t===x.SEMI)this.consumed+=1;else if(this.decodeMode===M.Strict)return 0;return this.emitCodePoint((this.decodeTree===te?Re:R)(this.result),this.consumed),this.errors&&(t!==x.SEMI&&
this.errors.missingSemicolonAfterCharacterReference(),this.errors.validateNumericCharacterReference(this.result)),this.consumed}flushAndEmitLegacyOrReject(t,a,l,c){return this.consumed=t,this.excess=a,
this.result===0||this.decodeMode===M.Attribute&&(c===0||a>1||N(l))?0:this.emitNotTerminatedNamedEntity()}stateNamedEntity(t,a){const{decodeTree:l}=this,c=t.length,w=this.decodeMode===M.Strict;let{treeIndex:b}=this,
{excess:A}=this,{consumed:y}=this,T=l[b];for(;a<c;){for(;(T&(m.VALUE_LENGTH|m.FLAG13))===0&&(T&m.JUMP_TABLE)!==0;){const I=t.charCodeAt(a),L=T&m.JUMP_TABLE,j=(T&m.BRANCH_LENGTH)>>7;if(j===0){if(I!==L)
return this.flushAndEmitLegacyOrReject(y,A,I,0);b+=1}else{const C=I-L;if(C>>>0>=j)return this.flushAndEmitLegacyOrReject(y,A,I,0);const se=l[b+1+C];if(se===0)return this.flushAndEmitLegacyOrReject(y,A,
I,0);b=b+j+se&65535}if(T=l[b],a+=1,A+=1,a>=c)break}if(a>=c)break;if((T&(m.VALUE_LENGTH|m.FLAG13))===m.FLAG13){const I=(T&m.BRANCH_LENGTH)>>7;let{runConsumed:L}=this;if(L===0){const j=t.charCodeAt(a);if(j!==
(T&m.JUMP_TABLE))return this.flushAndEmitLegacyOrReject(y,A,j,0);a+=1,A+=1,L=1}for(;L<I;){if(a>=c)return this.treeIndex=b,this.excess=A,this.consumed=y,this.runConsumed=L,-1;const j=L-1,se=l[b+1+(j>>1)]>>
((j&1)<<3)&255,ue=t.charCodeAt(a);if(ue!==se)return this.runConsumed=0,this.flushAndEmitLegacyOrReject(y,A,ue,0);a+=1,A+=1,L+=1}this.runConsumed=0,b+=1+(I>>1),T=l[b];continue}const Y=T>>>14,D=t.charCodeAt(
a);if(Y!==0){if(!w&&(T&m.FLAG13)===0&&(this.result=b,y+=A-1,A=1),D===x.SEMI)return this.emitNamedEntityData(b,Y,y+A);if(Y===1)return this.flushAndEmitLegacyOrReject(y,A,D,Y)}const ie=ve(l,T,b+(Y||1),D);
if(ie<0)return this.flushAndEmitLegacyOrReject(y,A,D,Y);b=ie,T=l[b],a+=1,A+=1}return!w&&T>>>14&&(T&m.FLAG13)===0&&(this.result=b,y+=A-1,A=1),this.treeIndex=b,this.excess=A,this.consumed=y,-1}emitNotTerminatedNamedEntity(){
const{result:t,decodeTree:a}=this,l=a[t]>>>14;return this.emitNamedEntityData(t,l,this.consumed),this.errors?.missingSemicolonAfterCharacterReference(),this.consumed}emitNamedEntityData(t,a,l){const{decodeTree:c}=this;
return this.emitCodePoint(a===1?c[t]&m.VALUE_MASK:c[t+1],l),a===3&&this.emitCodePoint(c[t+2],l),l}end(){switch(this.state){case k.NamedEntity:return this.result!==0&&(this.decodeMode!==M.Attribute||this.
result===this.treeIndex)?this.emitNotTerminatedNamedEntity():0;case k.NumericDecimal:return this.emitNumericEntity(0,2);case k.NumericHex:return this.emitNumericEntity(0,3);case k.NumericStart:return this.
errors?.absenceOfDigitsInNumericCharacterReference(this.consumed),0;default:return 0}}}function ve(i,t,a,l){const c=(t&m.BRANCH_LENGTH)>>7,w=t&m.JUMP_TABLE;if(w){if(c===0)return l===w?a:-1;const y=l-w;
if(y>>>0>=c)return-1;const T=i[a+y];return T===0?-1:a+c+T-1&65535}if(c===0)return-1;const b=c+1>>1,A=a+b+c;for(let y=0;y<c;y++){const Y=i[a+(y>>1)]>>((y&1)<<3)&255;if(Y===l){const D=a+b+y;return A+i[D]&
65535}if(Y>l)return-1}return-1}function Te(i,t,a){return a===1?String.fromCharCode(i[t]&BinTrieFlags.VALUE_MASK):a===2?String.fromCharCode(i[t+1]):String.fromCharCode(i[t+1],i[t+2])}function ye(i,t,a){
let l=t+1,c=0,w=l;if(l<a&&(i.charCodeAt(l)|V)===x.LOWER_X)for(l+=1,w=l;l<a;){const A=i.charCodeAt(l);if(ee(A))c=c*16+(A-x.ZERO);else if(le(A))c=c*16+((A|V)-x.LOWER_A+10);else break;l+=1}else for(;l<a;){
const A=i.charCodeAt(l)-x.ZERO;if(A>>>0>9)break;c=c*10+A,l+=1}if(l===w)return 0;l<a&&i.charCodeAt(l)===x.SEMI&&(l+=1),c>1114111&&(c=1114112);let b=l-t;return b>=W&&(J=b,b=W),b<<Z|c}function we(i,t,a){
const l=htmlDecodeTree;let c=i.indexOf("&");if(c<0)return i;const w=i.length;let b=0,A="";const y=l[0],T=y&BinTrieFlags.JUMP_TABLE,Y=(y&BinTrieFlags.BRANCH_LENGTH)>>7;do{const D=c+1,ie=i.charCodeAt(D);
let I,L;if(ie===x.NUM){const j=ye(i,D,w);I=z(j),t&&I>0&&i.charCodeAt(D+I-1)!==x.SEMI&&(I=0),L=I===0?"":codePointToString(j&oe)}else if(P(ie)){I=0,L="";const j=ie-T;let C;if(j>>>0<Y){const X=l[1+j];C=X===
0?-1:Y+X&65535}else C=-1;let se=0,ue=0,_=C<0?0:l[C],U=D+1;e:for(;U<w;){for(;(_&(BinTrieFlags.VALUE_LENGTH|BinTrieFlags.FLAG13))===0&&(_&BinTrieFlags.JUMP_TABLE)!==0;){const me=_&BinTrieFlags.JUMP_TABLE,
B=(_&BinTrieFlags.BRANCH_LENGTH)>>7;if(B===0){if(i.charCodeAt(U)!==me)break e;C+=1}else{const O=i.charCodeAt(U)-me;if(O>>>0>=B)break e;const q=l[C+1+O];if(q===0)break e;C=C+B+q&65535}if(_=l[C],U+=1,U>=
w)break e}if((_&(BinTrieFlags.VALUE_LENGTH|BinTrieFlags.FLAG13))===BinTrieFlags.FLAG13){const me=(_&BinTrieFlags.BRANCH_LENGTH)>>7;if(i.charCodeAt(U)!==(_&BinTrieFlags.JUMP_TABLE))break;U+=1;const B=me-
1;let O=C+1,q=0;for(;q+1<B;q+=2){const F=l[O];if(i.charCodeAt(U)!==(F&255)||(U+=1,i.charCodeAt(U)!==(F>>8&255)))break e;U+=1,O+=1}if(q<B){if(i.charCodeAt(U)!==(l[O]&255))break;U+=1}C+=1+(me>>1),_=l[C];
continue}const X=_>>>14,Ie=i.charCodeAt(U);if(X!==0){if(Ie===x.SEMI){I=U-D+1,L=X===1?String.fromCharCode(_&BinTrieFlags.VALUE_MASK):Te(l,C,X);break}if(!t&&(_&BinTrieFlags.FLAG13)===0&&(I=U-D,se=C,ue=X),
X===1)break}const pe=ve(l,_,C+(X||1),Ie);if(pe<0)break;C=pe,_=l[C],U+=1}if(L===""){const X=_>>>14;X!==0&&!t&&(_&BinTrieFlags.FLAG13)===0&&(I=U-D,se=C,ue=X),I>0&&(L=Te(l,se,ue))}}else I=0,L="";I===0||a&&
ie!==x.NUM&&i.charCodeAt(D+I-1)!==x.SEMI&&D+I<w&&N(i.charCodeAt(D+I))?c=D:(b<c&&(A+=i.slice(b,c)),A+=L,c=b=D+I),i.charCodeAt(c)!==x.AMP&&(c=i.indexOf("&",c))}while(c>=0);return A+i.slice(b)}function xe(i,t=M.
Legacy){return we(i,t===M.Strict,t===M.Attribute)}function qe(i){return we(i,!1,!0)}function Ee(i){return we(i,!0,!1)}function Je(i){let t=i.indexOf("&");if(t<0)return i;let a=0,l="";do{const c=t+1;let w=0,
b="";const A=i.charCodeAt(c);if(A===x.NUM){const y=ye(i,c,i.length);if(w=z(y),w===0||i.charCodeAt(c+w-1)!==x.SEMI)w=0;else{const T=y&oe;b=T-1>>>0<55295?String.fromCharCode(T):String.fromCodePoint(replaceCodePointXML(
T))}}else switch(A){case 108:case 103:{i.charCodeAt(c+1)===116&&i.charCodeAt(c+2)===x.SEMI&&(w=3,b=A===108?"<":">");break}case 97:{const y=i.charCodeAt(c+1);y===109&&i.charCodeAt(c+2)===112&&i.charCodeAt(
c+3)===x.SEMI?(w=4,b="&"):y===112&&i.charCodeAt(c+2)===111&&i.charCodeAt(c+3)===115&&i.charCodeAt(c+4)===x.SEMI&&(w=5,b="'");break}case 113:{i.charCodeAt(c+1)===117&&i.charCodeAt(c+2)===111&&i.charCodeAt(
c+3)===116&&i.charCodeAt(c+4)===x.SEMI&&(w=5,b='"');break}}w>0?(a<t&&(l+=i.slice(a,t)),l+=b,t=a=c+w):t=c,t=i.charCodeAt(t)===x.AMP?t:i.indexOf("&",t)}while(t>=0);return l+i.slice(a)}const K=(()=>{const i=new Uint8Array(
127);let t=0;for(let a=33;a<=126;a++)a!==34&&a!==36&&a!==92&&(i[a]=t++);return i})();function Se(i,t,a,l,c,w){const A=i.length,y=w*90;let T=0;const Y=()=>{const B=K[i.charCodeAt(T++)];return B<w?B:B*91-
y+K[i.charCodeAt(T++)]},D=a-l,ie=a+c,I=new Int32Array(ie);I.fill(-1,l,w),I.fill(-1,w+D,ie);const L=new Int32Array(ie),j=new Int32Array(ie);function C(B,O){let q=0,F=O;const ce=O+B;for(;F<ce;){const de=K[i.
charCodeAt(T++)];if(de<89)q+=de,I[F++]=q;else if(de===89){let be=K[i.charCodeAt(T++)]+2;for(;be--;)I[F++]=++q}else{const be=K[i.charCodeAt(T++)];q+=89+(be<90?be*91+K[i.charCodeAt(T++)]:K[i.charCodeAt(
T++)]*8281+K[i.charCodeAt(T++)]*91+K[i.charCodeAt(T++)]),I[F++]=q}}}C(l,0),C(D,w);const se=new Int32Array(c*2);let ue=0,_=0;function U(B,O){for(let q=0;q<B;q++){const F=O+q,ce=Y(),de=Y();se[_*2]=ce,se[_*
2+1]=de,_+=1,L[F]=ue;const be=(I[ce]<0?j[ce]:1)+(I[de]<0?j[de]:1);j[F]=be,ue+=be}}U(c-w+l,w+D),U(w-l,l);const X=new Uint16Array(ue);let Ie=0;for(let B=0;B<_;B++)for(let O=0;O<2;O++){const q=se[B*2+O],
F=I[q];if(F<0){let ce=L[q];const de=ce+j[q];for(;ce<de;)X[Ie++]=X[ce++]}else X[Ie++]=F}const pe=new Uint16Array(t);let me=0;for(;T<A;){let B=K[i.charCodeAt(T++)];B>=w&&(B=B*91-y+K[i.charCodeAt(T++)]);
const O=I[B];if(O<0){let q=L[B];const F=q+j[B];for(;q<F;)pe[me++]=X[q++]}else pe[me++]=O}return pe}const Ce=Se("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#\
&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%\
(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%\
##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD\
',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1\
#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&\
#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#\
^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'\
%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D\
,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%\
(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^\
ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[x\
mg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5\
pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABw\
kaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1\
Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ\
(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa(\
)!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJ\
p4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri\
<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:R\
o/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y\
(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#\
!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>\
cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__\
g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3\
w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI\
#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJ\
wD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y8\
2sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b\
@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s\
,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~\
Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a\
0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3\
r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2h\
Nvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARh\
nKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@\
wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T\
#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAb\
L!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9Rk\
QcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh\
=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9\
au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<\
4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>R\
o79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv\
2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&\
Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#si\
g1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#\
T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>\
6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[v\
rv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv\
*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsR\
nSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih\
9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=\
>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y\
(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H|\
|jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*\
~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^'\
,9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@q\
Vx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlE\
xQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@aw\
wxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wm\
iu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJ\
u3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*Rj\
kRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!\
&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=\
Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=\
IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~\
Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!\
&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X\
1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a\
9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz\
8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3\
vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_\
a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@\
wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*w\
wo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<r\
iifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[\
v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b\
&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu\
(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B\
2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h\
;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)Nu\
PRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,h\
Zu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3D\
tsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf\
~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'\
[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:\
Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{\
hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~\
=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%\
*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|\
J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?\
C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu\
.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);var g;(function(i){i[i.Tab=9]="Tab",i[i.NewLine=10]="NewLine",i[i.FormFeed=12]="FormFeed",i[i.CarriageReturn=13]="CarriageReturn",i[i.Space=
32]="Space",i[i.ExclamationMark=33]="ExclamationMark",i[i.Number=35]="Number",i[i.Amp=38]="Amp",i[i.SingleQuote=39]="SingleQuote",i[i.DoubleQuote=34]="DoubleQuote",i[i.Dash=45]="Dash",i[i.Slash=47]="S\
lash",i[i.Zero=48]="Zero",i[i.Nine=57]="Nine",i[i.Semi=59]="Semi",i[i.Lt=60]="Lt",i[i.Eq=61]="Eq",i[i.Gt=62]="Gt",i[i.Questionmark=63]="Questionmark",i[i.UpperA=65]="UpperA",i[i.LowerA=97]="LowerA",i[i.
UpperF=70]="UpperF",i[i.LowerF=102]="LowerF",i[i.UpperZ=90]="UpperZ",i[i.LowerZ=122]="LowerZ",i[i.LowerX=120]="LowerX",i[i.OpeningSquareBracket=91]="OpeningSquareBracket"})(g||(g={}));var o;(function(i){
i[i.Text=1]="Text",i[i.BeforeTagName=2]="BeforeTagName",i[i.InTagName=3]="InTagName",i[i.InSelfClosingTag=4]="InSelfClosingTag",i[i.BeforeClosingTagName=5]="BeforeClosingTagName",i[i.InClosingTagName=
6]="InClosingTagName",i[i.AfterClosingTagName=7]="AfterClosingTagName",i[i.BeforeAttributeName=8]="BeforeAttributeName",i[i.InAttributeName=9]="InAttributeName",i[i.AfterAttributeName=10]="AfterAttrib\
uteName",i[i.BeforeAttributeValue=11]="BeforeAttributeValue",i[i.InAttributeValueDq=12]="InAttributeValueDq",i[i.InAttributeValueSq=13]="InAttributeValueSq",i[i.InAttributeValueNq=14]="InAttributeValu\
eNq",i[i.BeforeDeclaration=15]="BeforeDeclaration",i[i.InDeclaration=16]="InDeclaration",i[i.InProcessingInstruction=17]="InProcessingInstruction",i[i.BeforeComment=18]="BeforeComment",i[i.CDATASequence=
19]="CDATASequence",i[i.DeclarationSequence=20]="DeclarationSequence",i[i.InSpecialComment=21]="InSpecialComment",i[i.InCommentLike=22]="InCommentLike",i[i.SpecialStartSequence=23]="SpecialStartSequen\
ce",i[i.InSpecialTag=24]="InSpecialTag",i[i.InPlainText=25]="InPlainText",i[i.InEntity=26]="InEntity"})(o||(o={}));function ne(i){return i===g.Space||i===g.NewLine||i===g.Tab||i===g.FormFeed||i===g.CarriageReturn}
function ge(i){return i===g.Slash||i===g.Gt||ne(i)}function De(i){return i>=g.LowerA&&i<=g.LowerZ||i>=g.UpperA&&i<=g.UpperZ}var e;(function(i){i[i.NoValue=0]="NoValue",i[i.Unquoted=1]="Unquoted",i[i.Single=
2]="Single",i[i.Double=3]="Double"})(e||(e={}));const s={Empty:new Uint8Array(0),Cdata:new Uint8Array([67,68,65,84,65,91]),CdataEnd:new Uint8Array([93,93,62]),CommentEnd:new Uint8Array([45,45,33,62]),
Doctype:new Uint8Array([100,111,99,116,121,112,101]),IframeEnd:new Uint8Array([60,47,105,102,114,97,109,101]),NoembedEnd:new Uint8Array([60,47,110,111,101,109,98,101,100]),NoframesEnd:new Uint8Array([
60,47,110,111,102,114,97,109,101,115]),Plaintext:new Uint8Array([60,47,112,108,97,105,110,116,101,120,116]),ScriptEnd:new Uint8Array([60,47,115,99,114,105,112,116]),StyleEnd:new Uint8Array([60,47,115,
116,121,108,101]),TitleEnd:new Uint8Array([60,47,116,105,116,108,101]),TextareaEnd:new Uint8Array([60,47,116,101,120,116,97,114,101,97]),XmpEnd:new Uint8Array([60,47,120,109,112])},r=new Map([[s.IframeEnd[2],
s.IframeEnd],[s.NoembedEnd[2],s.NoembedEnd],[s.Plaintext[2],s.Plaintext],[s.ScriptEnd[2],s.ScriptEnd],[s.TitleEnd[2],s.TitleEnd],[s.XmpEnd[2],s.XmpEnd]]);class u{cbs;state=o.Text;buffer="";sectionStart=0;index=0;entityStart=0;baseState=o.
Text;isSpecial=!1;running=!0;offset=0;xmlMode;decodeEntities;recognizeSelfClosing;entityDecoder;constructor({xmlMode:t=!1,decodeEntities:a=!0,recognizeSelfClosing:l=t},c){this.cbs=c,this.xmlMode=t,this.
decodeEntities=a,this.recognizeSelfClosing=l,this.entityDecoder=new Ae(t?te:Ce,(w,b)=>this.emitCodePoint(w,b))}reset(){this.state=o.Text,this.buffer="",this.sectionStart=0,this.index=0,this.baseState=
o.Text,this.isSpecial=!1,this.currentSequence=s.Empty,this.sequenceIndex=0,this.running=!0,this.offset=0}write(t){this.offset+=this.buffer.length,this.buffer=t,this.parse()}end(){this.running&&this.finish()}pause(){
this.running=!1}resume(){this.running=!0,this.index<this.buffer.length+this.offset&&this.parse()}stateText(t){t===g.Lt||!this.decodeEntities&&this.fastForwardTo(g.Lt)?(this.index>this.sectionStart&&this.
cbs.ontext(this.sectionStart,this.index),this.state=o.BeforeTagName,this.sectionStart=this.index):this.decodeEntities&&t===g.Amp&&this.startEntity()}currentSequence=s.Empty;sequenceIndex=0;enterTagBody(){
this.currentSequence===s.Plaintext?(this.currentSequence=s.Empty,this.state=o.InPlainText):this.isSpecial?(this.state=o.InSpecialTag,this.sequenceIndex=0):this.state=o.Text}stateSpecialStartSequence(t){
const a=t|32;if(this.sequenceIndex<this.currentSequence.length){if(a===this.currentSequence[this.sequenceIndex]){this.sequenceIndex++;return}if(this.sequenceIndex===3){if(this.currentSequence===s.ScriptEnd&&
a===s.StyleEnd[3]){this.currentSequence=s.StyleEnd,this.sequenceIndex=4;return}if(this.currentSequence===s.TitleEnd&&a===s.TextareaEnd[3]){this.currentSequence=s.TextareaEnd,this.sequenceIndex=4;return}}else if(this.
sequenceIndex===4&&this.currentSequence===s.NoembedEnd&&a===s.NoframesEnd[4]){this.currentSequence=s.NoframesEnd,this.sequenceIndex=5;return}}else if(ge(t)){this.sequenceIndex=0,this.state=o.InTagName,
this.stateInTagName(t);return}this.isSpecial=!1,this.currentSequence=s.Empty,this.sequenceIndex=0,this.state=o.InTagName,this.stateInTagName(t)}stateCDATASequence(t){t===s.Cdata[this.sequenceIndex]?++this.
sequenceIndex===s.Cdata.length&&(this.state=o.InCommentLike,this.currentSequence=s.CdataEnd,this.sequenceIndex=0,this.sectionStart=this.index+1):(this.sequenceIndex=0,this.xmlMode?(this.state=o.InDeclaration,
this.stateInDeclaration(t)):(this.state=o.InSpecialComment,this.stateInSpecialComment(t)))}fastForwardTo(t){for(;++this.index<this.buffer.length+this.offset;)if(this.buffer.charCodeAt(this.index-this.
offset)===t)return!0;return this.index=this.buffer.length+this.offset-1,!1}emitComment(t){this.cbs.oncomment(this.sectionStart,this.index,t),this.sequenceIndex=0,this.sectionStart=this.index+1,this.state=
o.Text}stateInCommentLike(t){!this.xmlMode&&this.currentSequence===s.CommentEnd&&this.sequenceIndex<=1&&this.index===this.sectionStart+this.sequenceIndex&&t===g.Gt?this.emitComment(this.sequenceIndex):
this.currentSequence===s.CommentEnd&&this.sequenceIndex===2&&t===g.Gt?this.emitComment(2):this.currentSequence===s.CommentEnd&&this.sequenceIndex===this.currentSequence.length-1&&t!==g.Gt?this.sequenceIndex=
+(t===g.Dash):t===this.currentSequence[this.sequenceIndex]?++this.sequenceIndex===this.currentSequence.length&&(this.currentSequence===s.CdataEnd?this.cbs.oncdata(this.sectionStart,this.index,2):this.
cbs.oncomment(this.sectionStart,this.index,3),this.sequenceIndex=0,this.sectionStart=this.index+1,this.state=o.Text):this.sequenceIndex===0?this.fastForwardTo(this.currentSequence[0])&&(this.sequenceIndex=
1):t!==this.currentSequence[this.sequenceIndex-1]&&(this.sequenceIndex=0)}isTagStartChar(t){return this.xmlMode?!ge(t):De(t)}stateInSpecialTag(t){if(this.sequenceIndex===this.currentSequence.length){if(ge(
t)){const a=this.index-this.currentSequence.length;if(this.sectionStart<a){const l=this.index;this.index=a,this.cbs.ontext(this.sectionStart,a),this.index=l}this.isSpecial=!1,this.sectionStart=a+2,this.
stateInClosingTagName(t);return}this.sequenceIndex=0}(t|32)===this.currentSequence[this.sequenceIndex]?this.sequenceIndex+=1:this.sequenceIndex===0?this.currentSequence===s.TitleEnd||this.currentSequence===
s.TextareaEnd?this.decodeEntities&&t===g.Amp&&this.startEntity():this.fastForwardTo(g.Lt)&&(this.sequenceIndex=1):this.sequenceIndex=+(t===g.Lt)}stateBeforeTagName(t){if(t===g.ExclamationMark)this.state=
o.BeforeDeclaration,this.sectionStart=this.index+1;else if(t===g.Questionmark)this.xmlMode?(this.state=o.InProcessingInstruction,this.sequenceIndex=0,this.sectionStart=this.index+1):(this.state=o.InSpecialComment,
this.sectionStart=this.index);else if(this.isTagStartChar(t)){this.sectionStart=this.index;const a=this.xmlMode||this.cbs.isInForeignContext?.()?void 0:r.get(t|32);a===void 0?this.state=o.InTagName:(this.
isSpecial=!0,this.currentSequence=a,this.sequenceIndex=3,this.state=o.SpecialStartSequence)}else t===g.Slash?this.state=o.BeforeClosingTagName:(this.state=o.Text,this.stateText(t))}stateInTagName(t){ge(
t)&&(this.cbs.onopentagname(this.sectionStart,this.index),this.sectionStart=-1,this.state=o.BeforeAttributeName,this.stateBeforeAttributeName(t))}stateBeforeClosingTagName(t){ne(t)?this.xmlMode||(this.
state=o.InSpecialComment,this.sectionStart=this.index):t===g.Gt?(this.state=o.Text,this.xmlMode||(this.sectionStart=this.index+1)):(this.state=this.isTagStartChar(t)?o.InClosingTagName:o.InSpecialComment,
this.sectionStart=this.index)}stateInClosingTagName(t){ge(t)&&(this.cbs.onclosetag(this.sectionStart,this.index),this.sectionStart=-1,this.state=o.AfterClosingTagName,this.stateAfterClosingTagName(t))}stateAfterClosingTagName(t){
(t===g.Gt||this.fastForwardTo(g.Gt))&&(this.state=o.Text,this.sectionStart=this.index+1)}stateBeforeAttributeName(t){t===g.Gt?(this.cbs.onopentagend(this.index),this.enterTagBody(),this.sectionStart=this.
index+1):t===g.Slash?this.state=o.InSelfClosingTag:ne(t)||(this.state=o.InAttributeName,this.sectionStart=this.index)}stateInSelfClosingTag(t){if(t===g.Gt){if(this.cbs.onselfclosingtag(this.index),this.
sectionStart=this.index+1,!this.recognizeSelfClosing){this.enterTagBody();return}this.state=o.Text,this.isSpecial=!1,this.currentSequence=s.Empty}else ne(t)||(this.state=o.BeforeAttributeName,this.stateBeforeAttributeName(
t))}stateInAttributeName(t){(t===g.Eq||ge(t))&&(this.cbs.onattribname(this.sectionStart,this.index),this.sectionStart=this.index,this.state=o.AfterAttributeName,this.stateAfterAttributeName(t))}stateAfterAttributeName(t){
t===g.Eq?this.state=o.BeforeAttributeValue:t===g.Slash||t===g.Gt?(this.cbs.onattribend(e.NoValue,this.sectionStart),this.sectionStart=-1,this.state=o.BeforeAttributeName,this.stateBeforeAttributeName(
t)):ne(t)||(this.cbs.onattribend(e.NoValue,this.sectionStart),this.state=o.InAttributeName,this.sectionStart=this.index)}stateBeforeAttributeValue(t){t===g.DoubleQuote?(this.state=o.InAttributeValueDq,
this.sectionStart=this.index+1):t===g.SingleQuote?(this.state=o.InAttributeValueSq,this.sectionStart=this.index+1):ne(t)||(this.sectionStart=this.index,this.state=o.InAttributeValueNq,this.stateInAttributeValueNoQuotes(
t))}handleInAttributeValue(t,a){t===a||!this.decodeEntities&&this.fastForwardTo(a)?(this.cbs.onattribdata(this.sectionStart,this.index),this.sectionStart=-1,this.cbs.onattribend(a===g.DoubleQuote?e.Double:
e.Single,this.index+1),this.state=o.BeforeAttributeName):this.decodeEntities&&t===g.Amp&&this.startEntity()}stateInAttributeValueDoubleQuotes(t){this.handleInAttributeValue(t,g.DoubleQuote)}stateInAttributeValueSingleQuotes(t){
this.handleInAttributeValue(t,g.SingleQuote)}stateInAttributeValueNoQuotes(t){ne(t)||t===g.Gt?(this.cbs.onattribdata(this.sectionStart,this.index),this.sectionStart=-1,this.cbs.onattribend(e.Unquoted,
this.index),this.state=o.BeforeAttributeName,this.stateBeforeAttributeName(t)):this.decodeEntities&&t===g.Amp&&this.startEntity()}stateBeforeDeclaration(t){t===g.OpeningSquareBracket?(this.state=o.CDATASequence,
this.sequenceIndex=0):this.xmlMode?this.state=t===g.Dash?o.BeforeComment:o.InDeclaration:(t|32)===s.Doctype[0]?(this.state=o.DeclarationSequence,this.currentSequence=s.Doctype,this.sequenceIndex=1):t===
g.Gt?(this.cbs.oncomment(this.sectionStart,this.index,0),this.state=o.Text,this.sectionStart=this.index+1):t===g.Dash?this.state=o.BeforeComment:this.state=o.InSpecialComment}stateDeclarationSequence(t){
this.sequenceIndex===this.currentSequence.length?(this.state=o.InDeclaration,this.stateInDeclaration(t)):(t|32)===this.currentSequence[this.sequenceIndex]?this.sequenceIndex+=1:t===g.Gt?(this.cbs.oncomment(
this.sectionStart,this.index,0),this.state=o.Text,this.sectionStart=this.index+1):this.state=o.InSpecialComment}stateInDeclaration(t){(t===g.Gt||this.fastForwardTo(g.Gt))&&(this.cbs.ondeclaration(this.
sectionStart,this.index),this.state=o.Text,this.sectionStart=this.index+1)}stateInProcessingInstruction(t){t===g.Questionmark?this.sequenceIndex=1:t===g.Gt&&this.sequenceIndex===1?(this.cbs.onprocessinginstruction(
this.sectionStart,this.index-1),this.sequenceIndex=0,this.state=o.Text,this.sectionStart=this.index+1):this.sequenceIndex=Number(this.fastForwardTo(g.Questionmark))}stateBeforeComment(t){t===g.Dash?(this.
state=o.InCommentLike,this.currentSequence=s.CommentEnd,this.sequenceIndex=0,this.sectionStart=this.index+1):this.xmlMode?this.state=o.InDeclaration:t===g.Gt?(this.cbs.oncomment(this.sectionStart,this.
index,0),this.state=o.Text,this.sectionStart=this.index+1):this.state=o.InSpecialComment}stateInSpecialComment(t){(t===g.Gt||this.fastForwardTo(g.Gt))&&(this.cbs.oncomment(this.sectionStart,this.index,
0),this.state=o.Text,this.sectionStart=this.index+1)}startEntity(){this.baseState=this.state,this.state=o.InEntity,this.entityStart=this.index,this.entityDecoder.startEntity(this.xmlMode?M.Strict:this.
baseState===o.Text||this.baseState===o.InSpecialTag?M.Legacy:M.Attribute)}stateInEntity(){const t=this.index-this.offset,a=this.entityDecoder.write(this.buffer,t);if(a>=0)this.state=this.baseState,a===
0&&(this.index-=1);else{if(t<this.buffer.length&&this.buffer.charCodeAt(t)===g.Amp){this.state=this.baseState,this.index-=1;return}this.index=this.offset+this.buffer.length-1}}cleanup(){this.running&&
this.sectionStart!==this.index&&(this.state===o.Text||this.state===o.InPlainText||this.state===o.InSpecialTag&&this.sequenceIndex===0?(this.cbs.ontext(this.sectionStart,this.index),this.sectionStart=this.
index):(this.state===o.InAttributeValueDq||this.state===o.InAttributeValueSq||this.state===o.InAttributeValueNq)&&(this.cbs.onattribdata(this.sectionStart,this.index),this.sectionStart=this.index))}shouldContinue(){
return this.index<this.buffer.length+this.offset&&this.running}parse(){for(;this.shouldContinue();){const t=this.buffer.charCodeAt(this.index-this.offset);switch(this.state){case o.Text:{this.stateText(
t);break}case o.InPlainText:{this.index=this.buffer.length+this.offset-1;break}case o.SpecialStartSequence:{this.stateSpecialStartSequence(t);break}case o.InSpecialTag:{this.stateInSpecialTag(t);break}case o.
CDATASequence:{this.stateCDATASequence(t);break}case o.DeclarationSequence:{this.stateDeclarationSequence(t);break}case o.InAttributeValueDq:{this.stateInAttributeValueDoubleQuotes(t);break}case o.InAttributeName:{
this.stateInAttributeName(t);break}case o.InCommentLike:{this.stateInCommentLike(t);break}case o.InSpecialComment:{this.stateInSpecialComment(t);break}case o.BeforeAttributeName:{this.stateBeforeAttributeName(
t);break}case o.InTagName:{this.stateInTagName(t);break}case o.InClosingTagName:{this.stateInClosingTagName(t);break}case o.BeforeTagName:{this.stateBeforeTagName(t);break}case o.AfterAttributeName:{this.
stateAfterAttributeName(t);break}case o.InAttributeValueSq:{this.stateInAttributeValueSingleQuotes(t);break}case o.BeforeAttributeValue:{this.stateBeforeAttributeValue(t);break}case o.BeforeClosingTagName:{
this.stateBeforeClosingTagName(t);break}case o.AfterClosingTagName:{this.stateAfterClosingTagName(t);break}case o.InAttributeValueNq:{this.stateInAttributeValueNoQuotes(t);break}case o.InSelfClosingTag:{
this.stateInSelfClosingTag(t);break}case o.InDeclaration:{this.stateInDeclaration(t);break}case o.BeforeDeclaration:{this.stateBeforeDeclaration(t);break}case o.BeforeComment:{this.stateBeforeComment(
t);break}case o.InProcessingInstruction:{this.stateInProcessingInstruction(t);break}case o.InEntity:{this.stateInEntity();break}}this.index++}this.cleanup()}finish(){this.state===o.InEntity&&(this.entityDecoder.
end(),this.state=this.baseState),this.handleTrailingData(),this.cbs.onend()}handleTrailingCommentLikeData(t){if(this.state!==o.InCommentLike)return!1;if(this.currentSequence===s.CdataEnd)if(this.xmlMode)
this.sectionStart<t&&this.cbs.oncdata(this.sectionStart,t,0);else{const a=this.sectionStart-s.Cdata.length-1;this.cbs.oncomment(a,t,0)}else{const a=this.xmlMode?0:Math.min(this.sequenceIndex,s.CommentEnd.
length-1);this.cbs.oncomment(this.sectionStart,t,a)}return!0}handleTrailingMarkupDeclaration(t){if(this.xmlMode)switch(this.state){case o.InSpecialComment:case o.BeforeComment:case o.CDATASequence:case o.
DeclarationSequence:case o.InDeclaration:return this.cbs.ontext(this.sectionStart,t),!0;default:return!1}switch(this.state){case o.BeforeDeclaration:case o.InSpecialComment:case o.BeforeComment:case o.
CDATASequence:return this.cbs.oncomment(this.sectionStart,t,0),!0;case o.DeclarationSequence:return this.sequenceIndex!==s.Doctype.length&&this.cbs.oncomment(this.sectionStart,t,0),!0;case o.InDeclaration:
return!0;default:return!1}}handleTrailingData(){const t=this.buffer.length+this.offset;if(!(this.handleTrailingCommentLikeData(t)||this.handleTrailingMarkupDeclaration(t))&&!(this.sectionStart>=t))switch(this.
state){case o.InTagName:case o.BeforeAttributeName:case o.BeforeAttributeValue:case o.AfterAttributeName:case o.InAttributeName:case o.InAttributeValueSq:case o.InAttributeValueDq:case o.InAttributeValueNq:case o.
InClosingTagName:break;default:this.cbs.ontext(this.sectionStart,t)}}emitCodePoint(t,a){this.baseState!==o.Text&&this.baseState!==o.InSpecialTag?(this.sectionStart<this.entityStart&&this.cbs.onattribdata(
this.sectionStart,this.entityStart),this.sectionStart=this.entityStart+a,this.index=this.sectionStart-1,this.cbs.onattribentity(t)):(this.sectionStart<this.entityStart&&this.cbs.ontext(this.sectionStart,
this.entityStart),this.sectionStart=this.entityStart+a,this.index=this.sectionStart-1,this.cbs.ontextentity(t,this.sectionStart))}}const{fromCodePoint:f}=String,h=new Set(["input","option","optgroup",
"select","button","datalist","textarea"]),n=new Set(["p"]),d=new Set(["h1","h2","h3","h4","h5","h6","p"]),p=new Set(["thead","tbody"]),v=new Set(["dd","dt"]),S=new Set(["rt","rp"]),E=new Map([["tr",new Set(
["tr","th","td"])],["th",new Set(["th"])],["td",new Set(["thead","th","td"])],["body",new Set(["head","link","script"])],["a",new Set(["a"])],["li",new Set(["li"])],["p",n],["h1",d],["h2",d],["h3",d],
["h4",d],["h5",d],["h6",d],["select",h],["input",h],["output",h],["button",h],["datalist",h],["textarea",h],["option",new Set(["option"])],["optgroup",new Set(["optgroup","option"])],["dd",v],["dt",v],
["address",n],["article",n],["aside",n],["blockquote",n],["details",n],["div",n],["dl",n],["fieldset",n],["figcaption",n],["figure",n],["footer",n],["form",n],["header",n],["hr",n],["main",n],["nav",n],
["ol",n],["pre",n],["section",n],["table",n],["ul",n],["rt",S],["rp",S],["tbody",p],["tfoot",p]]),H="doctype",Q=new Set(["area","base","basefont","br","col","command","embed","frame","hr","img","input",
"isindex","keygen","link","meta","param","source","track","wbr"]),ke=new Set(["math","svg"]),Le=new Set(["mi","mo","mn","ms","mtext","annotation-xml","foreignObject","desc","title"]),je=new Map([["alt\
glyph","altGlyph"],["altglyphdef","altGlyphDef"],["altglyphitem","altGlyphItem"],["animatecolor","animateColor"],["animatemotion","animateMotion"],["animatetransform","animateTransform"],["clippath","\
clipPath"],["feblend","feBlend"],["fecolormatrix","feColorMatrix"],["fecomponenttransfer","feComponentTransfer"],["fecomposite","feComposite"],["feconvolvematrix","feConvolveMatrix"],["fediffuselighti\
ng","feDiffuseLighting"],["fedisplacementmap","feDisplacementMap"],["fedistantlight","feDistantLight"],["fedropshadow","feDropShadow"],["feflood","feFlood"],["fefunca","feFuncA"],["fefuncb","feFuncB"],
["fefuncg","feFuncG"],["fefuncr","feFuncR"],["fegaussianblur","feGaussianBlur"],["feimage","feImage"],["femerge","feMerge"],["femergenode","feMergeNode"],["femorphology","feMorphology"],["feoffset","f\
eOffset"],["fepointlight","fePointLight"],["fespecularlighting","feSpecularLighting"],["fespotlight","feSpotLight"],["fetile","feTile"],["feturbulence","feTurbulence"],["foreignobject","foreignObject"],
["glyphref","glyphRef"],["lineargradient","linearGradient"],["radialgradient","radialGradient"],["textpath","textPath"]]);var fe;(function(i){i[i.None=0]="None",i[i.Svg=1]="Svg",i[i.MathML=2]="MathML"})(
fe||(fe={}));const _e=/\s|\//;class Ue{options;startIndex=0;endIndex=0;openTagStart=0;tagname="";attribname="";attribvalue="";attribs=null;stack=[];foreignContext;cbs;lowerCaseTagNames;lowerCaseAttributeNames;recognizeSelfClosing;htmlMode;tokenizer;buffers=[];bufferOffset=0;writeIndex=0;ended=!1;constructor(t,a={}){
this.options=a,this.cbs=t??{},this.htmlMode=!this.options.xmlMode,this.lowerCaseTagNames=a.lowerCaseTags??this.htmlMode,this.lowerCaseAttributeNames=a.lowerCaseAttributeNames??this.htmlMode,this.recognizeSelfClosing=
a.recognizeSelfClosing??!this.htmlMode,this.tokenizer=new(a.Tokenizer??u)(this.options,this),this.foreignContext=[fe.None],this.cbs.onparserinit?.(this)}ontext(t,a){const l=this.getSlice(t,a);this.endIndex=
a-1,this.cbs.ontext?.(l),this.startIndex=a}ontextentity(t,a){this.endIndex=a-1,this.cbs.ontext?.(f(t)),this.startIndex=a}isInForeignContext(){return this.foreignContext[0]!==fe.None}isVoidElement(t){return this.
htmlMode&&Q.has(t)}readTagName(t,a){const l=this.lowerCaseTagNames?this.getSlice(t,a).toLowerCase():this.getSlice(t,a);if(!(this.lowerCaseTagNames&&this.htmlMode))return l;if(this.foreignContext[0]===
fe.Svg)return je.get(l)??l;if(this.foreignContext.length>1){const c=je.get(l);if(c!==void 0&&this.stack.includes(c))return c}return this.isInForeignContext()?l:l==="image"?"img":l}onopentagname(t,a){this.
endIndex=a,this.emitOpenTag(this.readTagName(t,a))}emitOpenTag(t){if(this.openTagStart=this.startIndex,this.tagname=t,this.htmlMode&&t==="form"&&this.stack.includes("form")){this.tagname="";return}const a=this.
htmlMode&&E.get(t);if(a)for(;this.stack.length>0&&a.has(this.stack[0]);)this.popElement(!0);this.isVoidElement(t)||(this.stack.unshift(t),this.htmlMode&&(t==="svg"?this.foreignContext.unshift(fe.Svg):
t==="math"?this.foreignContext.unshift(fe.MathML):Le.has(t)&&this.foreignContext.unshift(fe.None))),this.cbs.onopentagname?.(t),this.cbs.onopentag&&(this.attribs={})}endOpenTag(t){this.startIndex=this.
openTagStart,this.attribs&&(this.cbs.onopentag?.(this.tagname,this.attribs,t),this.attribs=null),this.cbs.onclosetag&&this.isVoidElement(this.tagname)&&this.cbs.onclosetag(this.tagname,!0),this.tagname=
""}onopentagend(t){this.endIndex=t,this.endOpenTag(!1),this.startIndex=t+1}onclosetag(t,a){this.endIndex=a;const l=this.readTagName(t,a);if(this.isVoidElement(l))this.htmlMode&&l==="br"&&(this.cbs.onopentagname?.(
"br"),this.cbs.onopentag?.("br",{},!0),this.cbs.onclosetag?.("br",!1));else{const c=this.stack.indexOf(l);if(c!==-1){for(let w=0;w<c;w++)this.popElement(!0);this.popElement(!1)}else this.htmlMode&&l===
"p"&&(this.emitOpenTag("p"),this.closeCurrentTag(!0))}this.startIndex=a+1}onselfclosingtag(t){this.endIndex=t,this.recognizeSelfClosing||this.isInForeignContext()?(this.closeCurrentTag(!1),this.startIndex=
t+1):this.onopentagend(t)}popElement(t){const a=this.stack.shift();this.htmlMode&&(ke.has(a)||Le.has(a))&&this.foreignContext.shift(),this.cbs.onclosetag?.(a,t)}closeCurrentTag(t){const a=this.tagname;
this.endOpenTag(t),this.stack[0]===a&&this.popElement(!t)}onattribname(t,a){this.startIndex=t;const l=this.getSlice(t,a);this.attribname=this.lowerCaseAttributeNames?l.toLowerCase():l}onattribdata(t,a){
this.attribvalue+=this.getSlice(t,a)}onattribentity(t){this.attribvalue+=f(t)}onattribend(t,a){this.endIndex=a,this.cbs.onattribute?.(this.attribname,this.attribvalue,t===e.Double?'"':t===e.Single?"'":
t===e.NoValue?void 0:null),this.attribs&&!Object.hasOwn(this.attribs,this.attribname)&&(this.attribs[this.attribname]=this.attribvalue),this.attribvalue=""}getInstructionName(t){const a=t.search(_e);let l=a<
0?t:t.substr(0,a);return this.lowerCaseTagNames&&(l=l.toLowerCase()),l}ondeclaration(t,a){this.endIndex=a;const l=this.getSlice(t,a);if(this.cbs.onprocessinginstruction){const c=this.htmlMode?this.lowerCaseTagNames?
H:l.slice(0,H.length):this.getInstructionName(l);this.cbs.onprocessinginstruction(`!${c}`,`!${l}`)}this.startIndex=a+1}onprocessinginstruction(t,a){this.endIndex=a;const l=this.getSlice(t,a);if(this.cbs.
onprocessinginstruction){const c=this.getInstructionName(l);this.cbs.onprocessinginstruction(`?${c}`,`?${l}`)}this.startIndex=a+1}oncomment(t,a,l){this.endIndex=a,this.cbs.oncomment?.(this.getSlice(t,
a-l)),this.cbs.oncommentend?.(),this.startIndex=a+1}oncdata(t,a,l){this.endIndex=a;const c=this.getSlice(t,a-l);!this.htmlMode||this.options.recognizeCDATA?(this.cbs.oncdatastart?.(),this.cbs.ontext?.(
c),this.cbs.oncdataend?.()):this.isInForeignContext()?this.cbs.ontext?.(c):(this.cbs.oncomment?.(`[CDATA[${c}]]`),this.cbs.oncommentend?.()),this.startIndex=a+1}onend(){if(this.cbs.onclosetag){this.endIndex=
this.startIndex;for(let t=0;t<this.stack.length;t++)this.cbs.onclosetag(this.stack[t],!0)}this.cbs.onend?.()}reset(){this.cbs.onreset?.(),this.tokenizer.reset(),this.tagname="",this.attribname="",this.
attribvalue="",this.attribs=null,this.stack.length=0,this.startIndex=0,this.endIndex=0,this.cbs.onparserinit?.(this),this.buffers.length=0,this.foreignContext.length=0,this.foreignContext.unshift(fe.None),
this.bufferOffset=0,this.writeIndex=0,this.ended=!1}parseComplete(t){this.reset(),this.end(t)}getSlice(t,a){if(t===a)return"";for(;t-this.bufferOffset>=this.buffers[0].length;)this.shiftBuffer();let l=this.
buffers[0].slice(t-this.bufferOffset,a-this.bufferOffset);for(;a-this.bufferOffset>this.buffers[0].length;)this.shiftBuffer(),l+=this.buffers[0].slice(0,a-this.bufferOffset);return l}shiftBuffer(){this.
bufferOffset+=this.buffers[0].length,this.writeIndex--,this.buffers.shift()}write(t){if(this.ended){this.cbs.onerror?.(new Error(".write() after done!"));return}this.buffers.push(t),this.tokenizer.running&&
(this.tokenizer.write(t),this.writeIndex++)}end(t){if(this.ended){this.cbs.onerror?.(new Error(".end() after done!"));return}t&&this.write(t),this.ended=!0,this.tokenizer.end()}pause(){this.tokenizer.
pause()}resume(){for(this.tokenizer.resume();this.tokenizer.running&&this.writeIndex<this.buffers.length;)this.tokenizer.write(this.buffers[this.writeIndex++]);this.ended&&this.tokenizer.end()}}}),3292:((re,G,he)=>{
he.d(G,{zx:()=>R,qg:()=>Te});/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */function ae(e,s){let r=e.slice(0,s).split(/\r?\n/);return[r.length,r.pop().length+1]}function $(e,s,r){let u=e.split(/\r?\n/),f="",h=(Math.log10(s+1)|0)+1;for(let n=s-1;n<=s+1;n++){let d=u[n-1];d&&
(f+=n.toString().padEnd(h," "),f+=":  ",f+=d,f+=`
`,n===s&&(f+=" ".repeat(h+r+2),f+=`^
`))}return f}class R extends Error{line;column;codeblock;constructor(s,r){const[u,f]=ae(r.toml,r.ptr),h=$(r.toml,u,f);super(`Invalid TOML document: ${s}

${h}`,r),this.line=u,this.column=f,this.codeblock=h}static x(s,r,u){throw new R(s,{toml:r.s,ptr:u??r.p})}}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */function Re(e){let s=e.p,r=e.s.charCodeAt(e.p++),u=r,f=r===39,h=r===e.s.charCodeAt(e.p)&&r===e.s.charCodeAt(e.p+1);h&&((r=e.s.charCodeAt(e.p+=2))===10?e.p++:r===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=
2));let n="",d=e.p,p=0;for(;e.p<e.s.length;e.p++)if(r=e.s.charCodeAt(e.p),h&&(r===10||r===13&&e.s.charCodeAt(e.p+1)===10))p=p&&3;else if(r<32&&r!==9||r===127)R.x("control characters are not allowed in\
 strings",e);else if((!p||p===3)&&r===u&&(!h||e.s.charCodeAt(e.p+1)===u&&e.s.charCodeAt(e.p+2)===u)){if(h&&(e.s.charCodeAt(e.p+3)===u&&e.p++,e.s.charCodeAt(e.p+3)===u&&e.p++),!p){let v=e.s.slice(d,e.p);
n=n?n+v:v}return e.p+=h?3:1,n}else if(!p)!f&&r===92&&(n+=e.s.slice(d,d=e.p),p=1);else if(p===1)if(r===120||r===117||r===85){let v=e.p++-1,S=0,E=r===120?2:r===117?4:8;for(let H=0;H<E;H++,e.p++){let Q=e.
s.charCodeAt(e.p),ke=Q>=48&&Q<=57?Q-48:Q>=65&&Q<=70?Q-65+10:Q>=97&&Q<=102?Q-97+10:-1;ke<0&&R.x("invalid non-hex character in unicode escape",e),S=S<<4|ke}(S<0||S>1114111||S>=55296&&S<=57343)&&R.x("inv\
alid unicode escape",e,v),n+=String.fromCodePoint(S),d=e.p--,p=0}else h&&(r===32||r===9)?p=2:(r===98?n+="\b":r===116?n+="	":r===110?n+=`
`:r===102?n+="\f":r===114?n+="\r":r===101?n+="\x1B":r===34?n+='"':r===92?n+="\\":R.x("unrecognised escape sequence",e),d=e.p+1,p=0);else r!==32&&r!==9&&(p===2&&R.x("invalid escape: only line-ending wh\
itespace may be escaped",e,d),p=!f&&r===92?1:0,d=e.p);R.x("unfinished string",e,s)}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */let Ne=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;class te extends Date{#t=!1;#i=!1;#e=null;constructor(s,r,u){let f=!0,h=!0,n="Z",d;if(typeof s=="\
string")if(r)e:{if(r<3){if(+s.slice(11,13)>23){s="";break e}r===2?(n=null,s+="Z"):(d=s.charCodeAt(s.length-1))!==90&&d!==122&&(n=s.slice(s.length-6)),u&&(s=s.slice(0,10)+"T"+s.slice(11))}else r===4&&(s=
+s.slice(0,2)>23?"":`0000-01-01T${s}Z`);f=r!==4,h=r!==3}else{let p=s.match(Ne);p?(p[1]||(f=!1,s=`0000-01-01T${s}`),h=!!p[2],h&&s[10]===" "&&(s=s.replace(" ","T")),p[2]&&+p[2]>23?s="":(n=p[3]||null,!n&&
h&&(s+="Z"))):s=""}super(s),isNaN(this.getTime())||(this.#t=f,this.#i=h,this.#e=n)}isDateTime(){return this.#t&&this.#i}isLocal(){return!this.#t||!this.#i||!this.#e}isDate(){return this.#t&&!this.#i}isTime(){
return this.#i&&!this.#t}isValid(){return this.#t||this.#i}toISOString(){let s=super.toISOString();if(this.isDate())return s.slice(0,10);if(this.isTime())return s.slice(11,23);if(this.#e===null)return s.
slice(0,-1);if(this.#e==="Z"||this.#e==="z")return s;let r=+this.#e.slice(1,3)*60+ +this.#e.slice(4,6);return r=this.#e[0]==="-"?r:-r,new Date(this.getTime()-r*6e4).toISOString().slice(0,-1)+this.#e}static wrapAsOffsetDateTime(s,r="\
Z"){let u=new te(s);return u.#e=r,u}static wrapAsLocalDateTime(s){let r=new te(s);return r.#e=null,r}static wrapAsLocalDate(s){let r=new te(s);return r.#i=!1,r.#e=null,r}static wrapAsLocalTime(s){let r=new te(
s);return r.#t=!1,r.#e=null,r}}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */function m(e,s=10){return s===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+s}function x(e,s){return e===32||e===9||e===10||e===13||s&&(e===s||e===44)||e===35}function V(e,s){let r=e.p,u=e.s.charCodeAt(
e.p);if(u===91||u===123){e.d--||R.x("document contains excessively nested structures. aborting.",e);let f=u===91?M(e):k(e);return e.d++,f}return u===34||u===39?Re(e):u===116?((e.s.charCodeAt(++e.p)!==
114||e.s.charCodeAt(++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&R.x("invalid value",e,r),e.p++,!0):u===102?((e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(
++e.p)!==101)&&R.x("invalid value",e,r),e.p++,!1):u===43||u===45?Z(e,e.p,e.s.charCodeAt(++e.p),44-u,s):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(e.p+7)===45?J(e,u,s):e.s.charCodeAt(e.p+2)===58?z(e,u,
s):Z(e,e.p,u,0,s)}function Z(e,s,r,u,f){let h=r,n=0,d=!1;if(h===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&R.x("invalid value",e,s),e.p++,(u||1)/0;if(h===110)return(e.s.charCodeAt(
++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&R.x("invalid value",e,s),e.p++,NaN;if(h===48){if(++e.p>=e.s.length||x(h=e.s.charCodeAt(e.p),f))return e.bi===!0?0n:0;if(!u){if(h===120)return oe(e,s,16,f);if(h===
98)return oe(e,s,2,f);if(h===111)return oe(e,s,8,f)}h===46?n=2:h===101||h===69?n=4:R.x("illegal leading zero",e,s)}else m(h)||R.x("invalid value",e,s);for(;++e.p<e.s.length&&(h=e.s.charCodeAt(e.p),!x(
h,f));)n||(n=1),h===95?(n&1||R.x("illegal underscore",e),n+=11,d=!0):n===1&&h===46?n=2:(n===1||n===3)&&(h===101||h===69)?n=4:n===4&&(h===43||h===45)?n=6:m(h)?n>9?n-=11:n&1||n++:R.x("illegal character \
in numeric literal",e);if(!n){let v=(r-48)*(u||1);return e.bi===!0?BigInt(v):v}n&1||R.x("unfinished numeric value",e,s);let p=e.s.slice(s,e.p);return d&&(p=p.replaceAll("_","")),n>1?parseFloat(p):W(e,
p,10,s)}function oe(e,s,r,u){let f,h=1;for(;++e.p<e.s.length&&(f=e.s.charCodeAt(e.p),!x(f,u));)f===95?(h&1&&R.x("illegal underscore",e),h=3):m(f,r)?h&1&&h--:R.x("illegal character in numeric literal",
e);h&1&&R.x("unfinished numeric value",e);let n=e.s.slice(s+2,e.p);return h&&(n=n.replaceAll("_","")),W(e,n,r,s)}function W(e,s,r,u){if(e.bi!==!0)e:{let f=parseInt(s,r);if(!Number.isSafeInteger(f)){if(e.
bi)break e;R.x("integer value cannot be represented losslessly",e,u)}return f}return BigInt(r===10?s:(r===2?"0b":r===8?"0o":"0x")+s)}function J(e,s,r){let u=e.p++,f;if(!m(s)||!m(e.s.charCodeAt(e.p++))||
!m(e.s.charCodeAt(e.p++))||!m(e.s.charCodeAt(e.p++)))return Z(e,e.p=u,s,0,r);if(e.p+=5,m(e.s.charCodeAt(e.p++))||R.x("invalid date-time: date part is malformed",e,u),e.p>=e.s.length||((s=e.s.charCodeAt(
e.p))!==32||(f=!0,!m(e.s.charCodeAt(e.p+1))))&&s!==84&&s!==116){let n=e.s.slice(u,e.p);return ee(e,n,3,!1,u)}if(e.s.charCodeAt(e.p+=3)!==58&&R.x("invalid date-time: time part is malformed",e,u),e.s.charCodeAt(
e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;m(e.s.charCodeAt(++e.p)););if(s=e.s.charCodeAt(e.p)){if(s===90||s===122){let n=e.s.slice(u,++e.p);return ee(e,n,1,f,u,"[+00:00]")}if(s===43||s===45){
let n=e.s.slice(u,e.p+=6);return ee(e,n,1,f,u,!e.ld&&"["+e.s.slice(e.p-6,e.p)+"]")}}let h=e.s.slice(u,e.p);return ee(e,h,2,f,u)}function z(e,s,r){let u=e.p;if(!m(s)||!m(e.s.charCodeAt(++e.p)))return Z(
e,--e.p,s,0,r);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(e.p)===46)for(;m(e.s.charCodeAt(++e.p)););let f=e.s.slice(u,e.p);return ee(e,f,4,!1,u)}function ee(e,s,r,u,f,h){if(e.ld){let n=new te(
s,r,u);return n.isValid()||R.x("invalid date",e,f),n}try{switch(h&&(s+=h),r){case 1:return Temporal.ZonedDateTime.from(s);case 2:return Temporal.PlainDateTime.from(s);case 3:return Temporal.PlainDate.
from(s);case 4:return Temporal.PlainTime.from(s)}}catch(n){R.x(n instanceof Error?n.message:""+n,e,f)}}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */function le(e){for(;e.p<e.s.length;e.p++){let s=e.s.charCodeAt(e.p);if(s===10)break;if(s===13&&e.s.charCodeAt(e.p+1)===10){e.p++;break}(s<32&&s!==9||s===127)&&R.x("control characters are not allowe\
d in comments",e)}}function P(e,s,r){let u;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((u=e.s.charCodeAt(e.p))===32||u===9||!s&&(u===10||u===13&&e.s.charCodeAt(e.p+1)===10));)e.p++;if(r||u!==35)break;
le(e)}}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */function N(e,s=61){let r,u=0,f=[],h,n=e.s.charCodeAt(r=e.p);do{if(n===s)return u||R.x("unexpected end of key",e),u===1&&f.push(e.s.slice(h,e.p)),e.p++,f;n===46?(u||R.x("illegal empty bare key",e),u===
1&&f.push(e.s.slice(h,e.p)),u=0):!u&&(n===34||n===39)?(n===e.s.charCodeAt(e.p+1)&&n===e.s.charCodeAt(e.p+2)&&R.x("illegal quoted key: multiline strings are not allowed",e),f.push(Re(e)),u=2,e.p--):n===
32||n===9?u===1&&(f.push(e.s.slice(h,e.p)),u=2):u===2||n<48&&n!==45||n>57&&n<65||n>90&&n<97&&n!==95||n>122?R.x("illegal character in key",e):u||(u=1,h=e.p)}while(n=e.s.charCodeAt(++e.p));R.x("incomple\
te key-value: cannot find end of key",e,r)}function k(e){let s=e.p++,r=Object.create(null),u=new Set,f;for(;e.p<e.s.length;){if(P(e),(f=e.s.charCodeAt(e.p))===125)return e.p++,r;let h,n=r,d=!1,p=e.p,v=N(
e);for(let E=0;E<v.length;E++){E&&(n=d?n[h]:n[h]=Object.create(null)),h=v[E],(d=Object.hasOwn(n,h))&&(typeof n[h]!="object"||u.has(n[h]))&&R.x("trying to redefine an already defined value",e,p);let H=h===
"__proto__";if(e.uk&&(H||h==="constructor")){n=e.uk!==1&&R.x("document contains an unsafe property",e,p);break}!d&&H&&Object.defineProperty(n,h,{enumerable:!0,configurable:!0,writable:!0})}d&&R.x("try\
ing to redefine an already defined value",e,p),P(e,!0,!0);let S=V(e,125);if(n&&typeof(n[h]=S)=="object"&&u.add(S),P(e),(f=e.s.charCodeAt(e.p++))===125)return r;f!==44&&R.x("expected comma or end of st\
ructure",e,e.p-1)}R.x("unfinished table",e,s)}function M(e){let s=e.p++,r=[],u;for(;e.p<e.s.length;){if(P(e),(u=e.s.charCodeAt(e.p))===93)return e.p++,r;if(r.push(V(e,93)),P(e),(u=e.s.charCodeAt(e.p++))===
93)return r;u!==44&&R.x("expected comma or end of structure",e,e.p-1)}R.x("unfinished array",e,s)}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */function Ae(e,s,r,u,f){let h=r,n=u,d,p=!1,v;for(let S=0;S<s.length;S++){if(S){if(h=p?h[d]:h[d]=Object.create(null),n=(v=n[d]).c,f===0&&(v.t===1||v.t===2))return null;if(v.t===2){let E=h.length-1;h=
h[E],n=n[E].c}}if(d=s[S],(p=Object.hasOwn(h,d))&&n[d]?.t===0&&n[d]?.d)return null;if(!p){let E=d==="__proto__";if(e.uk&&(E||d==="constructor"))return!1;E&&(Object.defineProperty(h,d,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(n,d,{enumerable:!0,configurable:!0,writable:!0})),n[d]={t:S<s.length-1&&f===2?3:f,d:!1,i:0,c:Object.create(null)}}}if(v=n[d],v.t!==f&&!(f===1&&v.t===3)||(f===2&&(v.
d||(v.d=!0,h[d]=[]),h[d].push(h=Object.create(null)),v.c[v.i++]=v={t:1,d:!1,i:0,c:Object.create(null)}),v.d))return null;if(v.d=!0,f===1)h=p?h[d]:h[d]=Object.create(null);else if(f===0&&p)return null;
return[d,h,v.c]}function ve(e,s,r){(s===null||e.uk===2)&&R.x(s===null?"trying to redefine an already defined table or value":"document contains an unsafe property",e,r)}function Te(e,s={}){let r={s:e,
p:0,d:s.maxDepth??1e3,bi:s.integersAsBigInt??!1,ld:s.useLegacyDate??!0,uk:s.unsafeKeyBehaviour==="throw"?2:s.unsafeKeyBehaviour==="drop"?1:0},u=Object.create(null),f=Object.create(null),h,n=!1,d=u,p=f;
for(e.charCodeAt(0)===65279&&r.p++,P(r);r.p<e.length;){if(e.charCodeAt(r.p)===91){let v=e.charCodeAt(++r.p)===91;h=r.p+=+v,n=!1;let S=N(r,93);v&&(e.charCodeAt(r.p)!==93&&R.x("expected end of table arr\
ay declaration",r),r.p++);let E=Ae(r,S,u,f,v?2:1);E?(p=E[2],d=E[1]):(ve(r,E,h),n=!0)}else{h=r.p;let v=N(r),S=Ae(r,v,d,p,0);!S&&!n&&ve(r,S,h),P(r,!0,!0);let E=V(r,void 0);S&&!n&&(S[1][S[0]]=E)}P(r,!0),
r.p<e.length&&(h=e.charCodeAt(r.p))!==10&&(h!==13||e.charCodeAt(r.p+1)!==10)&&R.x("each key-value declaration must be followed by an end-of-line",r),P(r)}return u}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */let ye=/^[a-z0-9-_]+$/i,we=!!"".isWellFormed;function xe(e){let s=typeof e;if(s==="object"){if(Array.isArray(e))return"array";if(typeof e.getUTCDate=="function"&&e instanceof Date)return"date";if(globalThis.
Temporal){if(e.until){if(e instanceof Temporal.ZonedDateTime)return"temporal/tz+uc";if(e instanceof Temporal.PlainDateTime||e instanceof Temporal.PlainDate)return"temporal/uc";if(e instanceof Temporal.
PlainTime||e instanceof Temporal.Instant)return"temporal";if(e instanceof Temporal.PlainYearMonth)return"temporal/x"}else if(e.toPlainDate&&e instanceof Temporal.PlainMonthDay||e.negated&&e instanceof
Temporal.Duration)return"temporal/x"}}return s}function qe(e){for(let s=0;s<e.length;s++)if(xe(e[s])!=="object")return!1;return e.length!=0}function Ee(e){return JSON.stringify(e).replaceAll("\x7F","\\\
u007f")}function Je(e){return Ee(we?e.toWellFormed():e)}function K(e){if(ye.test(e))return e;if(we&&!e.isWellFormed())throw new RangeError("key contains illegal lone surrogates");return Ee(e)}function Se(e,s,r,u,f){
if(r===0)throw new Error("Could not stringify the object: maximum object depth exceeded");switch(s){case"number":if(isNaN(e))return"nan";if(e===1/0)return"inf";if(e===-1/0)return"-inf";if(Number.isInteger(
e)&&(u||!Number.isSafeInteger(e)))return e.toFixed(1);case"bigint":case"boolean":case"temporal":return e.toString();case"string":return Je(e);case"date":if(isNaN(e.getTime()))throw new TypeError("cann\
ot serialize invalid date");return e.toISOString();case"object":return Ce(e,r,u,f);case"array":return g(e,r,u,f);case"temporal/tz+uc":if(f){let h=e.timeZoneId,n=h.charCodeAt(0);if(n!==43&&n!==45&&(n!==
85&&n!==71&&n!==90&&n!==69||h!=="UTC"&&h!=="UCT"&&h!=="Universal"&&h!=="Zulu"&&!h.startsWith("GMT")&&h!=="Greenwich"&&!h.startsWith("Etc/")))throw new TypeError("Temporal objects with an IANA timezone\
 are not allowed in Temporal strict mode")}case"temporal/uc":if(f&&e.calendarId!=="iso8601")throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
return e.toString({calendarName:"never",timeZoneName:"never"});case"temporal/x":throw new TypeError("Unsupported "+e[Symbol.toStringTag])}}function Ce(e,s,r,u){let f=Object.keys(e);if(f.length===0)return"\
{}";let h="{ ";for(let n=0;n<f.length;n++){let d=f[n];n&&(h+=", "),h+=K(d)+" = "+Se(e[d],xe(e[d]),s-1,r,u)}return h+" }"}function g(e,s,r,u){if(e.length===0)return"[]";let f="[ ";for(let h=0;h<e.length;h++){
if(h&&(f+=", "),e[h]===null||e[h]===void 0)throw new TypeError("arrays cannot contain null or undefined values");f+=Se(e[h],xe(e[h]),s-1,r,u)}return f+" ]"}function o(e,s,r,u,f){if(r===0)throw new Error(
"Could not stringify the object: maximum object depth exceeded");let h="";for(let n=0;n<e.length;n++)h+=`${h&&`
`}[[${s}]]
`,h+=ne(0,e[n],s,r,u,f);return h}function ne(e,s,r,u,f,h){if(u===0)throw new Error("Could not stringify the object: maximum object depth exceeded");let n="",d="",p=Object.keys(s);for(let v=0;v<p.length;v++){
let S=p[v];if(s[S]!==null&&s[S]!==void 0){let E=xe(s[S]);if(E==="symbol"||E==="function")throw new TypeError(`cannot serialize values of type '${E}'`);let H=K(S);if(E==="array"&&qe(s[S]))d+=(d&&`
`)+o(s[S],r?`${r}.${H}`:H,u-1,f,h);else if(E==="object"){let Q=r?`${r}.${H}`:H;d+=(d&&`
`)+ne(Q,s[S],Q,u-1,f,h)}else n+=H,n+=" = ",n+=Se(s[S],E,u,f,h),n+=`
`}}return e&&(n||!d)&&(n=n?`[${e}]
${n}`:`[${e}]`),n&&d?`${n}
${d}`:n||d}function ge(e,{maxDepth:s=1e3,numbersAsFloat:r=!1,strictTemporal:u=!1}={}){if(xe(e)!=="object")throw new TypeError("stringify can only be called with an object");let f=ne(0,e,"",s,r,u);return f[f.
length-1]!==`
`?f+`
`:f}/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */const De={parse:Te,stringify:ge,TomlDate:te,TomlError:R}}),36765:((re,G,he)=>{he.d(G,{A:()=>te});const ae=Symbol("singleComment"),$=Symbol("multiComment"),R=()=>"",Re=(m,x,V)=>m.slice(x,V).replace(
/[^ \t\r\n]/g," "),Ne=(m,x)=>{let V=x-1,Z=0;for(;m[V]==="\\";)V-=1,Z+=1;return!!(Z%2)};function te(m,{whitespace:x=!0,trailingCommas:V=!1}={}){if(typeof m!="string")throw new TypeError(`Expected argum\
ent \`jsonString\` to be a \`string\`, got \`${typeof m}\``);const Z=x?Re:R;let oe=!1,W=!1,J=0,z="",ee="",le=-1;for(let N=0;N<m.length;N++){const k=m[N],M=m[N+1];if(!W&&k==='"'&&(Ne(m,N)||(oe=!oe)),!oe)
if(!W&&k+M==="//")z+=m.slice(J,N),J=N,W=ae,N++;else if(W===ae&&k+M===`\r
`){N++,W=!1,z+=Z(m,J,N),J=N;continue}else if(W===ae&&k===`
`)W=!1,z+=Z(m,J,N),J=N;else if(!W&&k+M==="/*"){z+=m.slice(J,N),J=N,W=$,N++;continue}else if(W===$&&k+M==="*/"){N++,W=!1,z+=Z(m,J,N+1),J=N+1;continue}else V&&!W&&(le!==-1?k==="}"||k==="]"?(z+=m.slice(J,
N),ee+=Z(z,0,1)+z.slice(1),z="",J=N,le=-1):k!==" "&&k!=="	"&&k!=="\r"&&k!==`
`&&(z+=m.slice(J,N),J=N,le=-1):k===","&&(ee+=z+m.slice(J,N),z="",J=N,le=N))}const P=W===ae?Z(m,J):m.slice(J);return ee+z+P}})};
