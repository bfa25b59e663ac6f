"use strict";exports.id=6482,exports.ids=[6482,7978,5597],exports.modules={38362:((C,v,n)=>{n.d(v,{Oh:()=>y,xG:()=>H,JC:()=>b,TW:()=>st});var O=n(67978),j=n(11239),P=n(89305),I=n(49203),a=n(76760),p=n(80546),g=n.n(
p),o=n(76893);const d=6e4,E=/-eval "catch\(begin .*?'Elixir\.TiergateListener':install\(\) end\)"/g;function N(t){return`-eval "catch(begin code:load_abs([${[...t].map(r=>r.codePointAt(0)).join(",")}]\
), 'Elixir.TiergateListener':install() end)"`}const f={runners:["exunit"],onlyWhenKnown:!0,attach(t){const e=(t.env.ERL_AFLAGS??"").replace(E,"").trim(),r=(0,o.$D)("elixir",t);(0,o.XL)(r,t);const{status:s}=g().
sync("elixirc",["-o",r,(0,a.join)(r,"formatter.ex")],{cwd:t.directory,env:{...t.env,ERL_AFLAGS:e},stdio:"ignore",timeout:d});return s!==0?{}:{ERL_AFLAGS:`${N((0,a.join)(r,"Elixir.TiergateListener"))} ${e}`.
trim()}}};var D=n(85974),_=n(80144),h=n(73725),i=n(57583);function c({id:t,program:e,flags:r,ownFlag:s,ownSetting:u}){return{runners:[t],attach(S){const m=`${(0,_.XW)((0,a.join)(S.results,t))}.$$`,L=`\
if [ "$1" = test ] && [ -z "$${i.gh}" ]; then
  export ${i.gh}=1
  : >${m}.log
  tiergate_report=${m}${i.nQ}
  case " $* " in ${s}) ;; *) ${u} || { shift; set -- test ${r} "$@"; } ;; esac
  ${(0,h._A)(m)}
fi`;return(0,h.gf)({name:e,programs:[e],body:L},S)}}}const $=[c({id:"bun-test",program:"bun",flags:'--reporter=junit --reporter-outfile="$tiergate_report"',ownFlag:'*" --reporter"*',ownSetting:"grep -\
qs junit bunfig.toml"}),c({id:"deno-test",program:"deno",flags:'--junit-path="$tiergate_report"',ownFlag:'*" --junit-path"*',ownSetting:"false"})];var l=n(73024),T=n(99768),A=n(23175);const R="node",F=/--require "(?:[^"\\]|\\.)*tiergate-preload\.cjs"/g,
x={TURBO_CACHE:"local:,remote:",NX_SKIP_NX_CACHE:"true"},G={...x,TURBO_CACHE:"local:r,remote:r"};function X(t){return`tiergate_option=${(0,_.XW)(t)}
case $NODE_OPTIONS in
  *"$tiergate_option"*) ;;
  *) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }$tiergate_option" ;;
esac
case " $NODE_OPTIONS $* " in *" --permission "* | *" --experimental-permission "*)
  NODE_OPTIONS=\${NODE_OPTIONS%%"$tiergate_option"*}\${NODE_OPTIONS#*"$tiergate_option"} ;;
esac`}const Y={runners:A.I.flatMap(({id:t,main:e,hooked:r})=>e||r?t:[]),scopes:{jest:[...i.hj,"affected"],vitest:[...i.hj,"affected"],playwright:i.hj,"node-test":["files","tests","affected"],mocha:["f\
iles"]},attach(t){const{assets:e,results:r,scope:s,env:u}=t,S=(0,o.di)(R,t),m=(0,a.join)(S,"node_modules","tiergate");(0,T.mo)((0,a.join)(e,R),m);const L=(0,a.join)(m,"tiergate-preload.cjs"),M=`--requ\
ire "${L.replace(/["\\]/g,"\\$&")}"`,B=(0,h.gf)({name:R,programs:["node"],body:X(M)},t),ot=JSON.stringify({results:r,folder:S,option:M,hasShim:"PATH"in B,hasFiles:s.kind==="files"||(0,o.Wm)(s)!==void 0,
selection:(0,o.Wm)(s)?.folder??null,runners:A.I.flatMap(({id:it,main:K,hooked:at})=>K?{id:it,main:K.source,hooked:at}:[])});return(0,l.writeFileSync)(L,`try {
  require('./preload.cjs').listen(${ot});
} catch {}
`),{NODE_OPTIONS:`${(u.NODE_OPTIONS??"").replace(F,"").trim()} ${M}`.trim(),NX_DAEMON:u.NX_DAEMON??"false",...B,...Object.values((0,o.rx)(s)).some(Boolean)&&x,...(0,o.Wm)(s)?.maySkip&&G}}},z={runners:[
"phpunit","pest"],attach(t){const e=(0,o.$D)("php",t),r=(0,a.join)(e,"prepend.php").replace(/[\\"$]/g,"\\$&");(0,l.writeFileSync)((0,a.join)(e,"tiergate.ini"),`auto_prepend_file="${r}"
`);const s=t.env.PHP_INI_SCAN_DIR;return{PHP_INI_SCAN_DIR:[...(s===""?[]:(s??"").split(a.delimiter)).filter(m=>(0,a.basename)(m)!==(0,a.basename)(e)),e].join(a.delimiter)}}},W=["pytest","unittest","dj\
ango"],V="pytest py.test python python3 coverage django-admin uv poetry pdm pipenv hatch".split(" "),w={runners:W,scopes:{pytest:[...i.hj,"affected"]},attach:t=>(0,o.vL)("PYTHONPATH",(0,o.$D)("python",
t),t)},J={runners:W,onlyWhenKnown:!0,attach(t){const e=(0,_.XW)(t.env.PYTHONPATH?.split(a.delimiter)[0]??""),r=`case :$PYTHONPATH: in *:${e}:*) ;; *)
  [ -n "$TIERGATE_INSIDE_RUNNER" ] || export PYTHONPATH=${e}\${PYTHONPATH:+:$PYTHONPATH} ;;
esac`;return(0,h.gf)({name:"shim-python",programs:V,body:r},t)}},Q=/-r\S*tiergate_minitest(?:\.rb)?/g,Z=/--require (?:'(?:[^']|'\\'')*tiergate_rspec\.rb'|\S*tiergate_rspec\.rb)/g;function U(t,e,r){return`${(t??
"").replace(e,"").trim()} ${r}`.trim()}const k={runners:["rspec","minitest"],attach(t){const{RUBYOPT:e,SPEC_OPTS:r}=t.env,s=(0,o.$D)("ruby",t);(0,o.XL)(s,t);const u=/\s/.test(s),S=u?"tiergate_minitest":
(0,a.join)(s,"tiergate_minitest.rb");return{...u&&(0,o.vL)("RUBYLIB",s,t),DISABLE_SPRING:t.env.DISABLE_SPRING??"1",RUBYOPT:U(e,Q,`-r${S}`),SPEC_OPTS:U(r,Z,`--require ${(0,_.XW)((0,a.join)(s,"tiergate_\
rspec.rb"))}`)}}};var q=n(17141);const tt=/^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;function et(t){const[,e="",r=null]=tt.exec(t)??[],s=(0,a.join)(e,"Cargo.toml");return r&&(0,l.existsSync)(s)&&!(0,l.readFileSync)(
s,"utf8").includes("[[test]]")?r:null}function nt(t=[]){const e=t.flatMap(s=>et(s)??[]);return t.length===0||e.length<t.length?"":`case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${(0,_.jt)(e.flatMap(s=>["--test",s]))} "$@" ;;
  esac`}const rt={runners:["cargo-test","nextest"],scopes:{"cargo-test":["files"]},attach(t){const e=`case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${i.gh}" ]; then
  export ${i.gh}=$tiergate_runner
  ${nt((0,q.LF)(t.scope,"files")?.files)}
  touch ${(0,_.XW)(t.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${(0,h._A)(`${(0,_.XW)(t.results)}/"$tiergate_runner.$$"`)}
fi`;return(0,h.gf)({name:"shim-cargo",programs:["cargo"],body:e},t)}},y=[Y,...$,w,J,D.j,rt,k,z,j.M,f,I.lf,...P.j];function H(t){if(!(0,O.Ev)(t)||!t.options.listen)return[];const{tools:e,understood:r}=t.
profile;return y.filter(s=>s.runners.some(u=>e.includes(u))||!(r||s.onlyWhenKnown))}function b(t,e=y){return e.flatMap(({scopes:r={}})=>Object.keys(r).filter(s=>r[s]?.includes(t)))}function st(t,e,r){
return b(r,H(t)).includes(e)}}),67978:((C,v,n)=>{n.d(v,{Ev:()=>I,SO:()=>a,U_:()=>P});var O=n(80144),j=n(43228);function P(p,g,o){const[d,E]=typeof o=="string"?[o,o]:[o("it"),o("them")],N=`${p.id} (\`${(0,O.
jt)(p.command)}\`) did not run: ${d}`;return{step:p,by:g,why:d,reason:N,sharedReason:E}}function I({tier:p}){return(0,j.lG)(p)||p==="coverage"}function a(p,g){const o=p.filter(({tier:f})=>f==="coverag\
e"==(g.tier==="coverage")),d=({directory:f,command:D})=>f===g.directory&&(0,O.jt)(D)===(0,O.jt)(g.command),{work:E}=g.profile,N=new Set(o.flatMap(({profile:f})=>f.work));return o.some(d)||E.length>0&&
E.every(f=>N.has(f))}}),46482:((C,v,n)=>{n.d(v,{installLauncher:()=>h});var O=n(73024),j=n.n(O),P=n(76760),I=n.n(P),a=n(39593),p=n(38362),g=n(6644),o=n(80144),d=n(71716);const E=["NODE_OPTIONS","NODE_\
DEBUG","NODE_V8_COVERAGE","NODE_COMPILE_CACHE","NODE_EXTRA_CA_CERTS","OPENSSL_CONF","LD_PRELOAD"];function N({folder:i,cli:c,inContainer:$}){const l=E.map(T=>`  [ -z "\${${T}+set}" ] || { export ${d.O$}${T}\
="$${T}"; unset ${T}; }`);return`#!${(0,O.existsSync)("/bin/bash")?"/bin/bash -p":"/bin/sh"}
if [ "$1" = observe ]; then
  export ${d.r7}=${(0,o.XW)(i)}${$?` ${d.dI}=1`:""}
${l.join(`
`)}
fi
exec ${(0,o.jt)([process.execPath,c])} "$@"
`}function f({cli:i}){const c=Object.entries({TIERGATE_NODE:process.execPath,TIERGATE_CLI:i});return Object.fromEntries(c.filter(([,$])=>/[^ -~]|%/.test($)))}function D(i){const c=Object.entries(f(i)),
$=[process.execPath,i.cli].map(l=>{const[T]=c.find(([,A])=>A===l)??[];return T?`"%${T}%"`:`"${l}"`});return["@echo off","setlocal",'if not "%~1"=="observe" goto start',`set "${d.r7}=%~dp0.."`,...E.flatMap(
l=>[`if defined ${l} set ${d.O$}${l}=%${l}%`,`set ${l}=`]),":start",`${$.join(" ")} %*`,"exit /b %errorlevel%",""].join(`\r
`)}function _(){const i=new Set(p.Oh.flatMap(({runners:$})=>$)),c=a.Wi.flatMap(({id:$,programs:l})=>i.has($)?[]:l);return(0,g.pD)(c).filter($=>$!=="ruby")}function h(i){const c=(0,P.join)(i.folder,"bi\
n");return(0,O.mkdirSync)(c),(0,d.IP)(i.folder,"programs.json",_()),process.platform==="win32"?((0,O.writeFileSync)((0,P.join)(c,"tiergate.cmd"),D(i)),{bin:c,variables:f(i)}):((0,O.writeFileSync)((0,P.
join)(c,"tiergate"),N(i),{mode:493}),{bin:c,variables:{}})}})};
