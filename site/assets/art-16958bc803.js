function t(e,o={}){if(!globalThis.pageWords)throw new Error(`${e} is said before any words have come`);return globalThis.pageWords.word([e,o])}function l(e,o={},...r){let i=document.createElement(e);return z(i,o),Q(i,...r),i}function z(e,o){for(let[r,i]of Object.entries(o)){let n=i===!0?"":`${i}`;i===!1||i==null?e.removeAttribute(r):e.getAttribute(r)!==n&&e.setAttribute(r,n)}}function Q(e,...o){let r=o.filter(n=>!!n);r.length<=1&&!e.firstElementChild&&(r[0]??"")===e.textContent||e.replaceChildren(...r)}function L(e,o,...r){let i=l("button",{type:"button",...e},...r);return i.onclick=o,i}function A(e){let o=document.getElementById(e);if(!o)throw new Error(`the page has no #${e}`);return o}function O(e){return Array.from({length:e},(o,r)=>r)}function N(e,...o){let r=L({class:"icon","aria-label":t("site-close")},()=>i.close(),"✕"),i=l("dialog",{"aria-label":e},l("div",{class:"dialog-head"},l("h2",{},e),r),l("div",{class:"dialog-body",tabindex:0,role:"group","aria-label":e},...o));return i.onclose=()=>i.remove(),i.onclick=n=>{n.target===i&&i.close()},document.body.append(i),i.showModal(),G(),i}var bt=50,{dataset:F}=document.documentElement;function G(){if(parent!==window||F.entry==="spare")return;let e=history.state;history.replaceState({isBeneathSpare:!0,own:e},""),history.pushState(e,""),F.entry="spare"}addEventListener("popstate",({state:e})=>{if(F.entry=e?.isBeneathSpare?"beneath":"",!history.state?.isBeneathSpare)return;history.replaceState(e.own,"");let o=[...document.querySelectorAll("dialog[open]")];o.at(-1)?.close(),o.length!==1&&setTimeout(()=>o.length?G():history.back(),bt)});function xt(e){return e.flatMap(([o,r])=>[l("dt",{},o),l("dd",{},r)])}function C(e,o){return l("div",{},...xt([[e,o]]))}function H(e){let o=document.createElement("template");o.innerHTML=e;let r=o.content.firstElementChild;return r.querySelector("title")?.remove(),r.setAttribute("aria-hidden","true"),r}function $(e){return[...e?.cloneNode(!0).childNodes??[]]}function R(){return globalThis.document?.documentElement.lang||self.name||"en"}function D(e){return e.toLocaleString(R())}var W=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the fairground</title>
<symbol id="duck" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#e83" transform="rotate(-4 24 24)"><path d="M12 14q-4 2-9 0 0 7 10 6"/><path d="M14 24C3 9 24-1 28 12q2 7-3 12 11 3 18-5 5 23-18 23C5 42 5 29 14 24z" fill="#fc4"/><path d="M19 30q8 2 16-1-1 8-9 8-6 0-7-7z" fill="#d92"/><path d="M17 14h0" stroke-width="3"/><path d="M12 32q0-2 2-4M20 8.5 22 9" fill="none" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="coconut" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63"><circle cx="20" cy="20" r="16"/><path d="M8 21q0-4 2-7m2 15-2-3M28 9l3 4" fill="none" stroke="#da6"/><path d="M17 12h0m6 1h0m-4 5h0" stroke-width="3.5"/><path d="M17 30c1 19 28 19 28-2"/><path d="M17 30c0-9 27-12 28-2S18 40 17 30z" fill="#ffe"/><ellipse cx="31" cy="29.5" rx="9" ry="3.5" fill="#edb" stroke="none"/><path d="M24 40l2 1m9 0 3-2" stroke="#da6"/></g></symbol>
<symbol id="candyfloss" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(14 24 24)"><path d="M19 28l5 19 5-19" fill="#ffe"/><path d="M22 35l4-2m-3 7 2-1" stroke="#d54" stroke-width="2"/><path d="M13 10q0-8 9-7 9-4 12 5 8 2 5 10 4 9-6 10-4 6-10 2-8 3-10-4c-9-1-8-14 0-16z" fill="#f9a"/><path d="M15 15q2-5 8-4m3-3q4 0 4 4" stroke="#ffe"/><path d="M18 23q5 4 9-1m3 0q4-1 4-5" stroke="#d54"/></g></symbol>
<symbol id="crystal" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#96b"><circle cx="24" cy="21" r="17"/><path d="M37 10A17 17 0 0 1 10 31q27 5 27-21" fill="#6203" stroke="none"/><path d="M14 35q10 4 20 0l5 9H9z" fill="#fc4"/><path d="M26 13l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="#ffe" stroke="none"/><path d="M12 19q1-7 7-9M17 27h0M33 13h0" fill="none" stroke="#bde" stroke-width="2.5"/><path d="M15 41H33" stroke="#d92"/></g></symbol>
<symbol id="teddy" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(-6 24 24)"><path d="M13.5 3a5 5 0 1 0 1 0zm20 0a5 5 0 1 0 1 0zM17 26C2 26 6 37 15 33v8H33V33c9 4 13-7-2-7"/><ellipse cx="24" cy="17" rx="13" ry="11.5"/><path d="M18.5 21a5.5 4.5 0 0 0 11 0 5.5 4.5 0 0 0-11 0m-5 14a5 5 0 1 0 1 0zm20 0a5 5 0 1 0 1 0z" fill="#edb"/><path d="M24 30l-6-3v7zl6-3v7z" fill="#d54"/><path d="M18 15h0m12 0h0m-6.5 5h1" stroke-width="3"/><path d="M13 7h0M35 7h0" stroke="#a63" stroke-width="3"/></g></symbol>
<symbol id="goldfish" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#bde"><path d="M14 9Q8 13 6 19v4H42V19q-2-6-8-10z"/><path d="M6 19q9-3 18 0t18 0c3 10-1 19-9 24H15C7 38 3 29 6 19z" fill="#4aa"/><rect x="11" y="5" width="26" height="5" rx="2" fill="#ffe"/><path d="M29 28l8-6-1 7 1 6-8-4c-9 9-15 3-18-2q9-13 18-1z" fill="#e83"/><path d="M17 28h0" stroke-width="2.5"/><path d="M11 22h0m3-7h0" stroke="#ffe" stroke-width="2"/><path d="M22 27q2 2 0 5" fill="none" stroke="#fc4"/></g></symbol>
<symbol id="ghost" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(7 24 24)"><path d="M11 21C9-2 39-2 37 21l6-2q2 6-5 10l2 13q-4 3-8-2-4 7-8 1-5 6-8-1-4 5-8 2l2-13Q3 25 5 19z"/><path d="M32 8q6 7 3 19l4 14q-3 2-6-3 1-14-1-30" fill="#bde" stroke="none"/><path d="M17.5 17a1.5 2.5 0 0 0 3 0 1.5 2.5 0 0 0-3 0m9 0a1.5 2.5 0 0 0 3 0 1.5 2.5 0 0 0-3 0m-5 8a2 3 0 0 0 4 0 2 3 0 0 0-4 0" fill="#33261a"/></g></symbol>
<symbol id="ring" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4" transform="rotate(12 24 24)"><path d="M23.5 17a14 14 0 1 0 1 0zm1 4.5a9.5 9.5 0 1 1-1 0z"/><path d="M18 14l2 8h8l2-8" fill="#d92"/><path d="M18 3H30l5 6L24 19 13 9z" fill="#bde"/><path d="M20 9l4-6 4 6-4 10z" fill="#ffe"/><path d="M13 9H35"/><path d="M12.5 29q1-4 3-6" fill="none" stroke="#ffe"/><path d="M40 10v6m-3-3h6M8 14v4M6 16h4" stroke="#fc4"/></g></symbol>
</svg>
`;var Y=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the briefcase</title>
<symbol id="sunglasses" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-10 24 24)"><path d="M4 21l8-11q3-2 4 2m28 9-8-11q-3-2-4 2" stroke-width="4.5"/><path d="M4 21l8-11q3-2 4 2m28 9-8-11q-3-2-4 2" stroke="#d54" stroke-width="1.5"/><path d="M2 19q11-2 22 2 11-4 22-2l-1 9c-2 12-18 11-19-2H22C21 39 5 40 3 28z" fill="#d54"/><path d="M6 23q6-2 13 1C19 36 6 36 6 23zm36 0q-6-2-13 1c0 12 13 12 13-1z" fill="#567"/><path d="M10 29l4-4m19 4 4-4" stroke="#bde"/></g></symbol>
<symbol id="moustache" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(-8 24 24)"><path d="M38 28l2 15" stroke-width="4.5"/><path d="M38 28l2 15" stroke="#da6" stroke-width="1.5"/><path d="M24 18C14 8 11 28 6 23q-2-2 0-6c-9 5-2 23 18 9 20 14 27-4 18-9q2 4 0 6c-5 5-8-15-18-5z"/><path d="M20 20q-4 0-7 6m15-6q4 0 7 6" fill="none" stroke="#da6"/><path d="M24 18v8"/></g></symbol>
<symbol id="camera" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d54" transform="rotate(-6 24 24)"><path d="M8 10h6v4H8z"/><path d="M4 17q0-3 3-3H17l3-5h9l3 5h9q3 0 3 3V37q0 3-3 3H7q-3 0-3-3z" fill="#bbb"/><path d="M4 21H44V35H4z" fill="#a63"/><path d="M23.5 16.5a10.5 10.5 0 1 0 1 0zm12.5 0h5v3H36z" fill="#ffe"/><circle cx="24" cy="27" r="6.5" fill="#58b"/><path d="M21 26q0-2 3-2" fill="none" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="passport" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(-8 24 24)"><path d="M11 6 37 3V40H11"/><rect x="8" y="6" width="29" height="38" rx="2" fill="#a33"/><path d="M22.5 14a8 8 0 1 0 1 0zm-3 8a3.5 8 0 0 0 7 0 3.5 8 0 0 0-7 0M15 22H31M16 35H30M19 39h8" fill="none" stroke="#fc4"/><path d="M8 6h4V44H8z" fill="#6203" stroke="none"/></g></symbol>
<symbol id="magnifier" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(-45 24 24)"><rect x="20.5" y="31" width="7" height="18" rx="3"/><path d="M21 27h6v6H21zM23.5 1a14 14 0 1 0 1 0z" fill="#fc4"/><circle cx="24" cy="15" r="10.5" fill="#bde"/><path d="M23 8q6 0 8 6" fill="none" stroke="#ffe" stroke-width="2.5"/><path d="M23 37v8" stroke="#da6"/></g></symbol>
<symbol id="sandwich" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(-8 24 24)"><path d="M4 27l24 7L44 22v7L28 41 4 34z"/><path d="M5 23v6l23 7L43 25V19" fill="#d54"/><path d="M9 28l5 8 7-5z" fill="#fc4"/><path d="M4 21q-3 7 4 6 3 5 7 2 4 5 8 2 5 5 9-1 6 1 7-5 8 0 5-8" fill="#8b5"/><path d="M4 16v6l24 7L44 17V11"/><path d="M4 16l40-5L28 23z" fill="#ffe"/><path d="M22 17h0m6 2h0m4-4h0" stroke="#da6"/></g></symbol>
<symbol id="medal" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#58b" transform="rotate(6 24 24)"><path d="M14 4H34V16L24 23 14 16z"/><path d="M19 5H29V19l-5 3-5-3z" fill="#ffe" stroke="none"/><path d="M24 6V20" stroke="#d54" stroke-width="3"/><path d="M12 3H36V7H12zM23.5 21a12 12 0 1 0 1 0z" fill="#fc4"/><path d="M24 25l2.5 5L32 31l-4 4 1 5-5-2.5L19 40l1-5-4-4 5.5-1z" fill="#d92"/><path d="M15 31q1-3 3-5" fill="none" stroke="#ffe"/></g></symbol>
<symbol id="balloon" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(10 24 24)"><path d="M24 35q-5 4 0 6t-1 5" stroke="#da6" stroke-width="2"/><path d="M23 32C2 25 8 2 24 2s22 23 1 30l2 4H21z" fill="#d54"/><path d="M34 6Q46 23 24 32l-7-3Q36 25 34 6" fill="#6203" stroke="none"/><path d="M15 15q1-5 5-7" stroke="#ffe" stroke-width="2.5"/></g></symbol>
</svg>
`;var K=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the bicycle shed</title>
<symbol id="plaster" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(-38 24 24)"><rect x="1" y="15" width="46" height="18" rx="8"/><path d="M16 15H32V33H16z" fill="#edb"/><rect x="19" y="19" width="10" height="10" rx="2" fill="#ffe" stroke="none"/><path d="M7 21H7m5 0h0M7 27H7m5 0h0m24 0h0m5 0h0m-5-6h0m5 0h0" stroke="#a63" stroke-width="2"/></g></symbol>
<symbol id="newspaper" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#edb" transform="rotate(-7 24 24)"><path d="M10 13H4V37q0 4 5 4h5"/><path d="M10 7H44V36q0 5-5 5H7q3-1 3-5z" fill="#ffe"/><path d="M16 13H38" stroke="#567" stroke-width="4"/><path d="M14 22H26V36H14z" fill="#bde"/><path d="M15 35V32l4-5 6 6v2z" fill="#58b" stroke="none"/><path d="M14 18H40M30 23H40m0 4H30m0 4H40m0 4H30" stroke="#567"/></g></symbol>
<symbol id="loaf" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(-14 24 24)"><path d="M3 29C3 6 45 6 45 29q0 9-21 9T3 29z"/><path d="M3 28q24 10 41-5 5 15-20 15Q3 38 3 28" fill="#6203" stroke="none"/><path d="M12 17q6 2 6 10-6-2-6-10zm9-3q7 3 6 12-6-3-6-12zm9 1q7 3 6 10-6-3-6-10z" fill="#ffe"/></g></symbol>
<symbol id="sock" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(10 24 24)"><path d="M19 5H36V30q0 5-5 7L17 44c-9 3-14-7-6-11l8-6z"/><path d="M18 4H37v6H18zM36 27q1 8-8 11-4-10 8-11zM12 32q7 3 7 11C8 48 2 37 12 32z" fill="#d54"/><path d="M19 14H36v3H19zm0 7H36v3H19z" fill="#4aa"/></g></symbol>
<symbol id="trophy" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-6 24 24)"><path d="M13 10H6Q6 22 17 23M35 10h7q0 12-11 13" stroke-width="5"/><path d="M13 10H6Q6 22 17 23M35 10h7q0 12-11 13" stroke="#d92" stroke-width="2"/><path d="M22 26q1 7-5 10H31q-6-3-5-10" fill="#d92"/><path d="M12 5H36c1 31-25 31-24 0z" fill="#fc4"/><path d="M31 5h5q0 23-13 23 9-6 8-23" fill="#6203" stroke="none"/><rect x="13" y="36" width="22" height="8" rx="2" fill="#a63"/><path d="M24 10l2 4 4 .5-3 3 1 4-4-2-4 2 1-4-3-3 4-.5z" fill="#ffe" stroke="none"/><path d="M20 40h8" stroke="#fc4" stroke-width="2.5"/></g></symbol>
<symbol id="spanner" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#bbb" transform="rotate(45 24 24)"><path d="M20 0V9l4 2 4-2V0c9 4 8 14 0 18V36a7 7 0 1 1-8 0V18c-8-4-9-14 0-18zm3.5 39a3 3 0 1 0 1 0z"/><path d="M24 20V32" stroke="#58b" stroke-width="2.5"/><path d="M17 7q-1 4 2 7" fill="none" stroke="#ffe"/></g></symbol>
<symbol id="oilcan" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M34 25c13-6 12 13 3 12" stroke-width="5"/><path d="M34 25c13-6 12 13 3 12" stroke="#bbb" stroke-width="2"/><path d="M16 33 4 11 6 9 21 27zm6-12V16H20V13H32v3H30v5" fill="#fc4"/><path d="M13 41c0-28 26-28 26 0z" fill="#d54"/><path d="M30 21q9 5 9 20H33q1-13-3-20" fill="#6203" stroke="none"/><rect x="11" y="39" width="30" height="4" rx="2" fill="#bbb"/><path d="M5 19c-7 10 7 10 0 0z" fill="#d92"/><path d="M19 33q0-5 3-8" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="tie" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d54" transform="rotate(16 24 24)"><path d="M24 11 35 31l-1 6-6-2z" fill="#a33"/><path d="M21 12 16 38l8 8 8-8-5-26z"/><path d="M20.5 19l6-4 .5 3-7.5 5zM19 28l9-7 1 4-11 8zm-2 9 12.5-9 .5 4-11 8z" fill="#fc4" stroke="none"/><path d="M18 3H30l-2 9H20z"/><path d="M22 9l4-3" stroke="#fc4" stroke-width="2"/></g></symbol>
</svg>
`;var I=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the sea chest</title>
<symbol id="compass" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(14 24 24)"><circle cx="24" cy="6" r="3" stroke-width="4.5"/><circle cx="24" cy="6" r="3" stroke="#d92" stroke-width="1.5"/><circle cx="24" cy="27" r="17.5" fill="#fc4"/><circle cx="24" cy="27" r="13.5" fill="#ffe"/><path d="M20 27l4-12 4 12z" fill="#d54"/><path d="M20 27l4 12 4-12z" fill="#58b"/><path d="M13 27h2m18 0h2M16 19l1 1m15-1-1 1M16 35l1-1m15 1-1-1"/></g></symbol>
<symbol id="pineapple" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#8b5" transform="rotate(10 24 24)"><path d="M19 21 11 11l8 2-3-9 6 5 2-8 3 8 6-5-3 9 8-2-9 10"/><rect x="12" y="18" width="24" height="28" rx="12" fill="#fc4"/><path d="M31 20c9 6 7 26-7 26l-5-1q15-4 12-25" fill="#6203" stroke="none"/><path d="M20 20 34 34M14 25 31 41M14 35l8 9m6-24L14 34m20-9L17 41m17-6-8 9" stroke="#a63"/></g></symbol>
<symbol id="knot" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-40 24 24)"><path d="M47 21H34L22 15C7 8 7 40 22 33l12-6H44" stroke-width="6.5"/><path d="M47 21H34L22 15C7 8 7 40 22 33l12-6H44" stroke="#58b" stroke-width="3.5"/><path d="M1 27H14l12 6c15 7 15-25 0-18L14 21H4" stroke-width="6.5"/><path d="M1 27H14l12 6c15 7 15-25 0-18L14 21H4" stroke="#da6" stroke-width="3.5"/><path d="M20 14.5l9 4m-9 15 9-4" stroke="#58b" stroke-width="3.5"/><path d="M21 12l9 4m-11 .5 8 4M21 36l9-4m-11-.5 8-4"/><path d="M3 26l1 2m4-2 1 2m4-2 1 2M8 20l1 2m4-2 1 2m19-6.5-1 2m5.5 4-2 1m1.5 4H35m-2 4 1 2" stroke="#a63"/><path d="M43 20l1 2m-2 4 1 2M15 15.5 16 17M15 32.5 16 31" stroke="#bde"/></g></symbol>
<symbol id="map" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#edb" transform="rotate(-6 24 24)"><path d="M4 10 17 7l14 4L44 8V38L31 41 17 37 4 40V28l3-2-3-2z"/><path d="M9 20q5-10 14-4 15-4 17 6 2 13-11 12-8-3-14 0-8-3-6-14" fill="#8b5" stroke="none"/><path d="M17 7l14 4V41L17 37z" fill="#6203" stroke="none"/><path d="M12 29l2-2m3-3h2m3 3 2 1m3-1 1-1"/><path d="M31 17l7 7m0-7-7 7" stroke="#a33" stroke-width="3"/></g></symbol>
<symbol id="bottle" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(38 24 24)"><path d="M21-1h6V6H21z"/><path d="M20 7v7q-6 3-6 9V43q0 4 4 4H30q4 0 4-4V23q0-6-6-9V7z" fill="#4aa"/><rect x="18.5" y="5" width="11" height="4" rx="2" fill="#bde"/><path d="M21 21h8L28 43H20z" fill="#ffe"/><path d="M20 30h9v3H20z" fill="#d54"/><path d="M17 24V38" stroke="#bde"/></g></symbol>
<symbol id="shell" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#e83" transform="rotate(-8 24 24)"><path d="M16 35l-2 8H34l-2-8"/><path d="M24 41 5 26Q1 19 8 16q0-9 9-8 7-7 14 0 9-1 9 8 7 3 3 10z" fill="#f9a"/><path d="M24 41 8 16q0-9 9-8zL31 8q9-1 9 8z" fill="#edb"/><path d="M24 10V22" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="ruby" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d54" transform="rotate(-6 24 24)"><path d="M13 8H35l9 11L24 43 4 19z"/><path d="M16 19 24 8l8 11zM4 19 13 8l3 11z" fill="#f9a"/><path d="M32 19H44L24 43z" fill="#a33"/><path d="M16 19l8 24M35 8 32 19"/><path d="M14 7l1.5 5 5 1.5-5 1.5L14 20l-1.5-5-5-1.5 5-1.5z" fill="#ffe" stroke="none"/></g></symbol>
<symbol id="lifebuoy" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(20 24 24)"><rect x="7" y="7" width="34" height="34" rx="7" stroke-width="4.5"/><rect x="7" y="7" width="34" height="34" rx="7" stroke="#da6" stroke-width="1.5"/><path d="M23.5 5.5a18.5 18.5 0 1 0 1 0zm1 9.5a9 9 0 1 1-1 0z" fill="#ffe"/><path d="M17 7q7-3 14 0l-3.5 8.5q-3.5-1-7 0zM41 17q3 7 0 14l-8.5-3.5q1-3.5 0-7zM31 41q-7 3-14 0l3.5-8.5q3.5 1 7 0zM7 31Q4 24 7 17l8.5 3.5q-1 3.5 0 7z" fill="#d54"/><path d="M21 9h4" stroke="#f9a"/></g></symbol>
</svg>
`;var U=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the clock tower</title>
<symbol id="watch" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-10 24 24)"><path d="M31 5h0m4 0h0m4 1.5h0m3 3h0m2 4h0m.5 4h0m.5 4h0" stroke="#d92" stroke-width="3"/><circle cx="24" cy="6.5" r="3.5" stroke-width="4.5"/><circle cx="24" cy="6.5" r="3.5" stroke="#d92" stroke-width="1.5"/><path d="M21 9h6v4H21zm2.5 2.5a16.5 16.5 0 1 0 1 0z" fill="#fc4"/><circle cx="24" cy="28" r="12.5" fill="#ffe"/><path d="M24 21v7l5 3" stroke-width="2"/><path d="M24 18h0M34 28h0M24 38h0M14 28h0" stroke="#d54" stroke-width="2"/></g></symbol>
<symbol id="broom" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(38 24 24)"><rect x="21.5" y="-2" width="5" height="30" rx="2.5"/><path d="M20 24q-7 8-7 19l5-1 2 3 4-1 4 1 2-3 5 1q0-11-7-19z" fill="#fc4"/><rect x="18" y="23" width="12" height="5" rx="2" fill="#d54"/><path d="M20 31l-2 8m6-8V41m4-10 2 8" stroke="#d92"/></g></symbol>
<symbol id="spring" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(14 24 24)"><path d="M35 12 13 19m22 2-22 7m22 2-22 7" stroke-width="5.5"/><path d="M35 12 13 19m22 2-22 7m22 2-22 7" stroke="#58b" stroke-width="2.5"/><path d="M28 5Q13 4 13 9q2 6 22 3M13 19q2 5 22 2M13 28q2 5 22 2M13 37q2 7 21 3" stroke-width="6"/><path d="M28 5Q13 4 13 9q2 6 22 3M13 19q2 5 22 2M13 28q2 5 22 2M13 37q2 7 21 3" stroke="#bde" stroke-width="3"/><path d="M17 11l5 1m-5 9 5 1m-5 8 5 1" stroke="#ffe"/></g></symbol>
<symbol id="abacus" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(-5 24 24)"><rect x="4" y="7" width="40" height="34" rx="3"/><path d="M8 11H40V37H8z" fill="#edb"/><path d="M8 16H40M8 24H40M8 32H40"/><path d="M12.5 13a3 3 0 1 0 1 0zm6 0a3 3 0 1 0 1 0zm16 0a3 3 0 1 0 1 0z" fill="#d54"/><path d="M12.5 21a3 3 0 1 0 1 0zm16 0a3 3 0 1 0 1 0zm6 0a3 3 0 1 0 1 0z" fill="#4aa"/><path d="M12.5 29a3 3 0 1 0 1 0zm6 0a3 3 0 1 0 1 0zm6 0a3 3 0 1 0 1 0z" fill="#fc4"/></g></symbol>
<symbol id="alarm" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4" transform="rotate(7 24 24)"><path d="M15 37l-4 6m22-6 4 6M24 11V6" stroke-width="5"/><path d="M15 37l-4 6m22-6 4 6M24 11V6" stroke="#bbb" stroke-width="2"/><path d="M6 17C-1 8 13-1 19 8zm36 0c7-9-7-18-13-9z"/><circle cx="24" cy="26" r="16" fill="#d54"/><circle cx="24" cy="26" r="12" fill="#ffe"/><path d="M24 18v8l-5 4" fill="none" stroke-width="2"/><path d="M33 26h0m-9 9h0m-9-9h0" stroke="#58b" stroke-width="2"/></g></symbol>
<symbol id="cuckoo" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4"><path d="M25 43V15L35 6l9 9V43z" fill="#a63"/><path d="M22 15 35 3 46 14l-2 3-9-8-10 9z" fill="#d54"/><path d="M30 34V22c0-7 10-7 10 0V34z"/><path d="M10 36H41v4H10z" fill="#da6"/><path d="M10 16 2 14l5 5-4 5 8-2"/><path d="M8 20C8 9 22 9 22 20l4 3 9-4-1 5 2 2-6 3C26 41 6 40 8 20z" fill="#58b"/><path d="M8 25q9-1 10 12Q9 36 8 25z" fill="#ffe"/><path d="M17 25q7-1 11 2-8 9-11-2z" fill="#bde"/><path d="M14 18h0" stroke-width="3"/></g></symbol>
<symbol id="blueprint" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#58b" transform="rotate(-5 24 24)"><path d="M10 9H44V41H9z"/><path d="M4 38V9Q4 5 8 5t4 4V35" fill="#bde"/><path d="M4 38c0-5 8-5 8-3v6H8q-4 0-4-3z" fill="#ffe"/><path d="M23 37V19l6-6 6 6V37zm5.5-17a4 4 0 1 0 1 0zm.5 2v2h2M27 37V32h4v5M17 14V37m-1 0h2M16 14h2" fill="none" stroke="#ffe"/><path d="M40 14v2m0 4v2m0 4v2m0 4v2" stroke="#bde"/></g></symbol>
<symbol id="helmet" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#bbb" transform="rotate(-5 24 24)"><circle cx="24" cy="6" r="3"/><path d="M10 34C8-2 40-2 38 34l5 5Q24 48 5 39z" fill="#58b"/><path d="M28 7q11 4 10 27H33q1-18-5-27" fill="#6203" stroke="none"/><path d="M10 31q14 4 28 0v4q-14 4-28 0z" fill="#567"/><path d="M24 13l2 3.5 4-1-1 4 3 2-3 2 1 4-4-1L24 30l-2-3.5-4 1 1-4-3-2 3-2-1-4 4 1z" fill="#ffe"/><path d="M24 21.5h0" stroke="#58b" stroke-width="4"/><path d="M14 19q1-5 4-7" fill="none" stroke="#bde"/></g></symbol>
</svg>
`;var _=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the diary</title>
<symbol id="pen" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#485" transform="rotate(45 24 24)"><path d="M19 29V4q0-6 5-6t5 6V29l-2 4H21z"/><path d="M21 33q-6 7 3 17 9-10 3-17zM19 16H29v4H19zM28 3h3V14H28z" fill="#fc4"/><path d="M24 41v8"/><path d="M24 40h0" stroke-width="2.5"/><path d="M22 4v8m0 11v4" stroke="#8b5" stroke-width="2"/></g></symbol>
<symbol id="valentine" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#f9a" transform="rotate(-7 24 24)"><path d="M10 9 35 3V39H10"/><path d="M9 9H39V44H9z" fill="#ffe"/><path d="M24 21c7-11 21 3 0 15-21-12-7-26 0-15z" fill="#d54"/><path d="M17 24q0-3 2-3m-6-8h0m22 0h0m0 27h0M13 40h0" fill="none" stroke="#f9a" stroke-width="2"/></g></symbol>
<symbol id="flower" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#edb" transform="rotate(7 24 24)"><path d="M7 4H41V44H7z"/><path d="M24 22q2 9-1 18" fill="none" stroke="#485" stroke-width="2"/><path d="M24 35q1-8 11-7-2 8-11 7zm-1-1q-9 1-10-6 8-1 10 6z" fill="#8b5"/><path d="M21 13c-4-9 10-9 6 0 8-5 12 7 2 7 5 8-6 11-5 2-2 9-12 5-5-2-10 0-6-12 2-7z" fill="#96b"/><circle cx="24" cy="17" r="3" fill="#fc4"/><path d="M18 37l11 1v4L18 41z" fill="#ffe" stroke="none"/></g></symbol>
<symbol id="ink" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(-4 24 24)"><path d="M25 20Q24 5 43 2q0 8-6 10H34l1 2-10 6z"/><path d="M17 21v4Q7 25 7 31V41q0 3 3 3H36q3 0 3-3V31q0-6-10-6V21" fill="#bde"/><path d="M7 31H39V41q0 3-3 3H10q-3 0-3-3z" fill="#58b"/><rect x="15" y="18" width="16" height="5" rx="1" fill="#fc4"/><path d="M16 33H30v8H16z"/><path d="M23 37h0" stroke="#58b" stroke-width="3"/><path d="M25 18 36 7"/></g></symbol>
<symbol id="lolly" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(20 24 24)"><rect x="21" y="30" width="6" height="17" rx="3"/><path d="M13 33V12Q13 1 25 1q-1 6 4 6 0 5 6 5V33z" fill="#d54"/><path d="M13 17H35v8H13z" fill="#ffe"/><path d="M13 25H35v7q0 2-2 2H19v3q-2 3-4 0V34l-2-2z" fill="#8b5"/><path d="M17 13q0-5 3-7" fill="none" stroke="#f9a" stroke-width="2"/></g></symbol>
<symbol id="candle" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M35 38c12 1 9-13 2-8q-2 2-2 8" stroke-width="5"/><path d="M35 38c12 1 9-13 2-8q-2 2-2 8" stroke="#d92" stroke-width="2"/><path d="M17 19q6 2 12-1V38H17z" fill="#ffe"/><path d="M17 19q6 2 12-1v7q-2 3-4-1-1 8-4 3-1-5-4-3z" fill="#edb"/><path d="M6 37H39q-2 7-9 7H15q-7 0-9-7z" fill="#fc4"/><path d="M24 2c10 13-1 18-5 12Q17 9 24 2z" fill="#e83"/><path d="M23 9c6 9-6 9 0 0" fill="#fc4" stroke="none"/></g></symbol>
<symbol id="piggy" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M40 25q6 0 4-5" stroke="#f9a" stroke-width="2"/><circle cx="26" cy="9" r="5.5" fill="#fc4"/><path d="M8 23q2-4 4-5l-1-7 8 4C44 9 48 30 37 37v6H31V39H20v4H14V37q-4-2-6-5H3V23z" fill="#f9a"/><path d="M41 25q1 8-4 12v6H31V39H18q20-2 23-14" fill="#6203" stroke="none"/><path d="M22 18h8M14 24h0" stroke-width="2.5"/><path d="M17 29h0" stroke="#d54" stroke-width="3"/><path d="M7 24v7"/></g></symbol>
<symbol id="apron" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-4 24 24)"><path d="M18 13C16 0 32 0 30 13M13 24q-8-4-9 6m31-6q8-4 9 6" stroke-width="4.5"/><path d="M18 13C16 0 32 0 30 13M13 24q-8-4-9 6m31-6q8-4 9 6" stroke="#d54" stroke-width="1.5"/><path d="M17 12H31q0 10 6 11l2 18Q24 47 9 41l2-18q6-1 6-11z" fill="#4aa"/><path d="M17 29H31v4c0 7-14 7-14 0zm-6-7H37v3H11z" fill="#ffe"/><path d="M21 16h0m6 0h0M13 38h0m22 0h0" stroke="#ffe" stroke-width="2"/></g></symbol>
</svg>
`;var J=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the garden</title>
<symbol id="envelope" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(-9 24 24)"><rect x="4" y="11" width="40" height="27" rx="2"/><path d="M5 37 24 21 43 37z" fill="#edb"/><path d="M5 11H43L24 28z"/><path d="M24 20q3 0 4 2 4 2 2 6 0 4-4 4-3 2-5-1-4-1-3-5 0-5 6-6z" fill="#d54"/><circle cx="24" cy="26.5" r="3.5" fill="#a33" stroke="none"/><path d="M21 23l1-.5" stroke="#f9a"/></g></symbol>
<symbol id="pencil" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#f9a" transform="rotate(45 24 24)"><path d="M19 7V2q0-3 5-3t5 3V7"/><path d="M19 10H29V37H19z" fill="#fc4"/><path d="M19 6H29v5H19z" fill="#bbb"/><path d="M19 37l5 12 5-12-3-1-2 2-2-2z" fill="#edb"/><path d="M22 44h4l-2 5z" fill="#567"/><path d="M26.5 13V33" stroke="#d92" stroke-width="2"/><path d="M21.5 14V26" stroke="#ffe"/></g></symbol>
<symbol id="biscuit" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(-12 24 24)"><path d="M8 13q1-6 6-3 3-4 7-1 3-3 6 0 4-3 7 1-3 5 1 7 0 6 7 6 3 3-1 5 3 4-1 6 1 6-6 5-3 4-7 1-3 3-6 0-4 3-7-1-7 1-6-5-4-3-1-7-4-3-1-6-2-4 1-8z"/><path d="M11 22q0-7 8-8" fill="none" stroke="#edb" stroke-width="2"/><path d="M17 20h0m7-2h0m-9 9h0m8-2h0m7-1h0M20 32h0m7-1h0m7-1h0" stroke="#a63" stroke-width="3"/></g></symbol>
<symbol id="padlock" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(8 24 24)"><path d="M15 22V15a9 9 0 0 1 18 0v7" stroke-width="6.5"/><path d="M15 22V15a9 9 0 0 1 18 0v7" stroke="#bbb" stroke-width="3.5"/><rect x="9" y="21" width="30" height="22" rx="5" fill="#fc4"/><path d="M34 21h2l3 4V39l-4 4H13L9 38H30q4 0 4-4z" fill="#6203" stroke="none"/><path d="M22.5 36l1-5a2.5 2.5 0 1 1 1 0l1 5z" fill="#33261a"/><path d="M13 26v6" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="flowerpot" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#e83" transform="rotate(4 24 24)"><path d="M24 26V16" stroke-width="4.5"/><path d="M24 26V16" stroke="#485" stroke-width="1.5"/><path d="M24 18Q9 20 9 8 23 6 24 18zm0-3Q24 2 39 4q0 12-15 11z" fill="#8b5"/><path d="M15 12l6 4m7-4 5-4" stroke="#485"/><path d="M13 30l3 14H32l3-14z"/><path d="M13 30H35L32 44H28l2-10H14z" fill="#6203" stroke="none"/><rect x="10" y="24" width="28" height="7" rx="2"/><path d="M14 27h7" stroke="#edb"/></g></symbol>
<symbol id="strawberry" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d54" transform="rotate(-14 24 24)"><path d="M24 13C42 6 44 24 34 36 24 48 22 46 14 36 4 24 6 6 24 13z"/><path d="M39 19q1 15-15 25l-6-3q16-5 21-22" fill="#6203" stroke="none"/><path d="M22 10l1-6h3v6l9-2-3 5 4 4-8-1-4 5-4-5-8 1 4-4-3-5z" fill="#8b5"/><path d="M14 22v1m6 2v1m8-1v1m6-4v1M17 30v1m7 1v1m7-3v1m-7 6v1" stroke="#fc4" stroke-width="2"/></g></symbol>
<symbol id="honey" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d92" transform="rotate(-5 24 24)"><path d="M14 14Q8 18 8 25V38q0 6 6 6H34q6 0 6-6V25q0-7-6-11z"/><path d="M13 5H35l1 6 4 6-7-1-4 3-5-3-5 3-4-3-7 1 4-6z" fill="#d54"/><path d="M14 11H34M12 24V34" stroke="#ffe" stroke-width="2"/><path d="M25 30c-11-10 1-11 0 0 2-12 13-8 0 0z" fill="#ffe"/><ellipse cx="25" cy="33" rx="8" ry="5.5" fill="#fc4"/><path d="M25 28.5v9m4-8v7M20.5 32h0" stroke-width="2.5"/></g></symbol>
<symbol id="bell" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#bbb" transform="rotate(-10 24 24)"><rect x="4" y="35" width="39" height="6" rx="3" fill="#4aa"/><path d="M18 28H29V41q-6 4-11 0zm12-1 9-1c3-6 10 1 4 5L30 32zM20 11V7h6v4"/><path d="M8 27C7 5 39 5 38 27z"/><path d="M28 11q10 4 10 16H32q1-10-4-16" fill="#6203" stroke="none"/><rect x="7" y="25" width="32" height="6" rx="3" fill="#d54"/><path d="M13 21q1-5 6-7" fill="none" stroke="#ffe" stroke-width="2.5"/><path d="M4 16q1-4 4-6M36 7q4 2 6 7" fill="none" stroke="#d92" stroke-width="2"/></g></symbol>
</svg>
`;var X=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the lighthouse</title>
<symbol id="boot" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4" transform="rotate(-5 24 24)"><path d="M10 6H29L28 26q2 4 9 5 6 1 6 8H10q-1-8 1-14z"/><path d="M10 6h5l1 20-1 13H10l1-14z" fill="#6203" stroke="none"/><path d="M9 38H44v5H23l-2-2-2 2H9zM9 4H30V9H9z" fill="#485"/><path d="M25 13V23m8 10 4 1" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="lantern" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(5 24 24)"><path d="M15 16C7-1 41-1 33 16" stroke-width="4.5"/><path d="M15 16C7-1 41-1 33 16" stroke="#bbb" stroke-width="1.5"/><path d="M17 16c-9 8-6 16 0 22H31c6-6 9-14 0-22" fill="#fc4"/><path d="M13 17l6-8H29l6 8zm2 20H33l3 7H12z" fill="#d54"/><path d="M24 21c11 14-1 14-1 14-7-1-4-8 1-14z" fill="#e83"/><path d="M16 24v5m8 1v2" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="teapot" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-6 24 24)"><path d="M36 21c12-4 11 14-1 14" stroke-width="5.5"/><path d="M36 21c12-4 11 14-1 14" stroke="#58b" stroke-width="2.5"/><path d="M14 36C4 35 8 24 3 18H8l7 9" fill="#58b"/><circle cx="24" cy="10" r="3" fill="#ffe"/><path d="M15 17C5 26 9 37 16 41H32c7-4 11-15 1-24z" fill="#58b"/><path d="M15 17q9-9 18 0zm-5 9q14 5 28 0l-.5 7q-13.5 5-27 0z" fill="#ffe"/><path d="M17 31h0m7 1h0m7-1h0" stroke="#d54" stroke-width="2.5"/><path d="M15 23l2-2" stroke="#bde"/></g></symbol>
<symbol id="rattle" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(35 24 24)"><path d="M24 24V36" stroke-width="6"/><path d="M24 24V36" stroke="#fc4" stroke-width="3"/><circle cx="24" cy="41" r="5" stroke-width="5.5"/><circle cx="24" cy="41" r="5" stroke="#f9a" stroke-width="2.5"/><circle cx="24" cy="13" r="13" fill="#bde"/><path d="M11 11q13 5 26 0v5q-13 6-26 0z" fill="#f9a"/><path d="M24 29l-7-3v7zl7-3v7z" fill="#d54"/><path d="M17 7q2-3 6-3M18 16h0m6 1h0m6-1h0" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="puffin" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#e83"><path d="M20 38l-6 6H33l-3-6"/><path d="M14 12C16-1 34 1 33 16q6 9 9 22l-8-1C18 47 10 33 16 21z" fill="#567"/><path d="M15 11c5-7 14-4 14 3q-1 7-13 6zm1 13q10-2 10 4t6 10c-14 7-21-4-16-14z" fill="#ffe"/><path d="M15 9Q7 10 4 18q6 4 13 3z"/><path d="M13 12l1 7" stroke="#fc4" stroke-width="2"/><path d="M22 13h0" stroke-width="3"/></g></symbol>
<symbol id="foghorn" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#567" transform="rotate(-10 24 24)"><path d="M17 28 14 40H10v3H29V40H25L22 28"/><path d="M14 22C0 10-2 38 14 27" fill="#d54"/><path d="M12 21Q27 21 34 8V40Q27 28 12 28z" fill="#fc4"/><ellipse cx="34" cy="24" rx="5" ry="16" fill="#d92"/><ellipse cx="34.5" cy="24" rx="2" ry="9" fill="#a63" stroke="none"/><path d="M19 23q6-1 8-4" fill="none" stroke="#ffe"/><path d="M42 15l3-2M43 24h3m-4 9 3 2" stroke="#58b" stroke-width="2"/></g></symbol>
<symbol id="telescope" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4" transform="rotate(-32 24 24)"><path d="M2 20.5H14v7H2zM12 19H24V29H12z"/><path d="M22 17H41V31H22z" fill="#a63"/><path d="M20 16.5h4v15H20zM38 15h6V33H38zM0 19.5H3v9H0z"/><path d="M44 17q5 7 0 14z" fill="#bde"/><path d="M3 25H44v8H38V31H20V29H12V27H3z" fill="#6203" stroke="none"/><path d="M27 20h8M15 22h2" stroke="#ffe"/></g></symbol>
<symbol id="scarab" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M17 17l-7-4 2-7M31 17l7-4-2-7M15 25H8L5 30m28-5h7l3 5M15 33l-5 4 1 6M33 33l5 4-1 6" stroke-width="4.5"/><path d="M17 17l-7-4 2-7M31 17l7-4-2-7M15 25H8L5 30m28-5h7l3 5M15 33l-5 4 1 6M33 33l5 4-1 6" stroke="#d92" stroke-width="1.5"/><path d="M18 14l1-8 3 2 2-3 2 3 3-2 1 8" fill="#fc4"/><path d="M13 23c-3 26 25 26 22 0z" fill="#4aa"/><path d="M13 23C13 8 35 8 35 23z" fill="#58b"/><path d="M24 23V42"/><path d="M18 27v6m1-15 2-2" stroke="#bde" stroke-width="2"/></g></symbol>
</svg>
`;var Z=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the school locker</title>
<symbol id="apple" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(6 24 24)"><path d="M24 15q0-6-3-9" stroke-width="4.5"/><path d="M24 15q0-6-3-9" stroke="#a63" stroke-width="1.5"/><path d="M24 15C42 5 47 28 36 40q-5 5-12 2-7 3-12-2C1 28 6 5 24 15z" fill="#d54"/><path d="M39 17q7 18-8 26l-7-1-8 1c16-3 24-13 23-26" fill="#6203" stroke="none"/><path d="M25 11q1-9 13-7-2 9-13 7z" fill="#8b5"/><path d="M12 25q0-5 4-6" stroke="#ffe" stroke-width="2.5"/></g></symbol>
<symbol id="whistle" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(-14 24 24)"><path d="M37 22c14-10 1-22-2-11q-1 5 2 11" stroke-width="4.5"/><path d="M37 22c14-10 1-22-2-11q-1 5 2 11" stroke="#d54" stroke-width="1.5"/><path d="M3 17H19v4h6V17h3A12 12 0 1 1 16 28l-2-3H3z" fill="#bbb"/><path d="M39 24A12 12 0 0 1 17 35q18 5 22-11" fill="#6203" stroke="none"/><circle cx="28" cy="29" r="5.5" fill="#58b"/><path d="M6 20h9" stroke="#ffe"/></g></symbol>
<symbol id="mitten" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d54" transform="rotate(-14 24 24)"><path d="M15 35 7 25c-3-6 4-9 8-2V15C15 0 38 0 38 15q0 12-3 20z"/><path d="M31 5q11 4 4 30H31q6-18 0-30" fill="#6203" stroke="none"/><rect x="13" y="34" width="24" height="10" rx="3" fill="#ffe"/><path d="M19 37v4m6-4v4m6-4v4" stroke="#da6"/><path d="M26 12V24m-5-9 10 6m0-6-10 6m-3 9 3-2 3 2 3-2 3 2" fill="none" stroke="#ffe"/></g></symbol>
<symbol id="flask" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(7 24 24)"><path d="M19 7V18L7 38q-2 5 4 5H37q6 0 4-5L29 18V7" fill="#bde"/><path d="M13 28q6-3 11 0t11 0l6 10q2 5-4 5H11q-6 0-4-5z" fill="#8b5"/><rect x="16" y="4" width="16" height="4" rx="2"/><path d="M25.5 35a1 1 0 0 0 5 0 1 1 0 0 0-5 0m-7 3a1 1 0 0 0 3 0 1 1 0 0 0-3 0M23 22a1 1 0 0 0 4 0 1 1 0 0 0-4 0" stroke="none"/><path d="M15 32l-2 4m9-24v5" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="eraser" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#f9a" transform="rotate(-25 24 24)"><path d="M4 21l7-7H42V28l-6 6H6q-2 0-2-2z"/><path d="M19 21l7-7H43V28l-6 6H19z" fill="#58b"/><path d="M4 21H37l6-7V28l-6 6H4z" fill="#6203" stroke="none"/><path d="M4 21H37l6-7m-6 7V34" fill="none"/><path d="M12 17.5h6M23 26H33M23 30h6" stroke="#ffe" stroke-width="2"/><path d="M8 39h2m5 1 2-1" stroke="#f9a" stroke-width="2"/></g></symbol>
<symbol id="plane" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#58b"><path d="M17 27l2 13 9-9L44 6"/><path d="M3 20 44 6 14 26zM44 6 36 38 21 30z" fill="#ffe"/><path d="M14 26l5 14 2-10L44 6z" fill="#bde"/><path d="M4 43l3-1m4-2 2-2" stroke="#4aa" stroke-width="2"/></g></symbol>
<symbol id="report" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(6 24 24)"><rect x="8" y="4" width="32" height="40" rx="2"/><path d="M8 12V6q0-2 2-2H38q2 0 2 2v6z" fill="#58b"/><path d="M17 8H31" stroke="#ffe" stroke-width="2"/><path d="M14 30l5-13 5 13m-8-4h6m6-5h7m-3.5-3.5v7" fill="none" stroke="#d54" stroke-width="2.5"/><path d="M13 35H27M13 39H24" stroke="#567"/><path d="M33 32l2 4h4l-3 3 1 4-4-2-4 2 1-4-3-3h4z" fill="#fc4"/></g></symbol>
<symbol id="ribbon" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#58b" transform="rotate(-6 24 24)"><path d="M16 26 10 43l6-2 4 4 4-14 4 14 4-4 6 2-6-17"/><path d="M24 3l4 3h5l1 4 5 3-2 5 2 5-5 3-1 4H28l-4 3-4-3H15l-1-4-5-3 2-5-2-5 5-3 1-4h5z" fill="#d54"/><circle cx="24" cy="18" r="9" fill="#fc4"/><path d="M22 15l3-2V23" fill="none" stroke="#a33" stroke-width="2.5"/></g></symbol>
</svg>
`;var tt=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the shop till</title>
<symbol id="coin" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d92" transform="rotate(-10 24 24)"><circle cx="26" cy="24" r="19"/><circle cx="23" cy="24" r="19" fill="#fc4"/><circle cx="23" cy="24" r="15" fill="none" stroke="#d92"/><path d="M15 31 13 18l6 5 4-8 4 8 6-5-2 13z"/><path d="M9 17q2-5 7-7" fill="none" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="toffee" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4" transform="rotate(-28 24 24)"><path d="M14 24 3 15l1 6-3 3 3 3-1 6zm20 0 11-9-1 6 3 3-3 3 1 6z"/><rect x="11" y="15" width="26" height="18" rx="8" fill="#96b"/><path d="M23 17 19 31M30 17 26 31" stroke="#fc4" stroke-width="2.5"/><path d="M12 28q14 3 25-4 0 9-8 9H19q-5 0-7-5" fill="#6203" stroke="none"/><path d="M14 23q0-4 4-5" fill="none" stroke="#ffe"/></g></symbol>
<symbol id="cheese" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4"><path d="M4 24 30 8q11 2 14 12V37L4 41V35c5 0 5-6 0-6z"/><path d="M4 24l40-4V37L4 41V35c5 0 5-6 0-6" fill="#6203" stroke="none"/><path d="M4 24l40-4"/><path d="M16.5 28a3 3 0 1 0 1 0zm18-3.5a3.5 3.5 0 1 0 1 0zM25 35a1 1 0 0 0 4 0 1 1 0 0 0-4 0m0-20a4 2 0 0 0 8 0 4 2 0 0 0-8 0" fill="#d92"/></g></symbol>
<symbol id="mouse" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M38 37c12-5-2-14 4-22" stroke-width="4.5"/><path d="M38 37c12-5-2-14 4-22" stroke="#f9a" stroke-width="1.5"/><circle cx="13" cy="17" r="5.5" fill="#bbb"/><path d="M4 32q7-13 18-11c17-5 22 19 13 19H19q-9-2-15-8z" fill="#bbb"/><circle cx="23" cy="18" r="7.5" fill="#bbb"/><circle cx="23" cy="18" r="4.5" fill="#f9a" stroke="none"/><path d="M2 32a1 1 0 0 0 5 0 1 1 0 0 0-5 0m13 8a4 2 0 0 0 8 0 4 2 0 0 0-8 0m14 0a4 2 0 0 0 8 0 4 2 0 0 0-8 0" fill="#f9a"/><path d="M14 29h0" stroke-width="3"/><path d="M28 36q0-6 6-6"/></g></symbol>
<symbol id="weight" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4"><path d="M20 18V15C12 2 36 2 28 15v3q9 0 9 5V39l2 1v4H9V40l2-1V23q0-5 9-5z"/><path d="M31 18l6 3V39l2 5H31z" fill="#6203" stroke="none"/><path d="M11 23H37M11 39H37M20 18h8"/><path d="M22 29l2-2v8m-2 0h4" fill="none" stroke="#a63" stroke-width="2.5"/><path d="M15 27v8M22 9h1" stroke="#ffe" stroke-width="2"/></g></symbol>
<symbol id="umbrella" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none" transform="rotate(16 24 24)"><path d="M24 3V40c0 6-8 6-8 0" stroke-width="5"/><path d="M24 3V40c0 6-8 6-8 0" stroke="#a63" stroke-width="2"/><path d="M4 25C4 0 44 0 44 25q-6-5-12 0-8-5-16 0-6-5-12 0z" fill="#d54"/><path d="M24 6q8 5 8 19-8-5-16 0 0-14 8-19z" fill="#ffe"/><path d="M9 18q2-5 6-7" stroke="#f9a"/></g></symbol>
<symbol id="hat" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#da6" transform="rotate(-9 24 24)"><path d="M11 26C-2 27 3 39 24 38q22-1 21-15l-8 3"/><path d="M10 28l4-16q2-5 10-1 8-5 10 0l4 17q-14 7-28 0z"/><path d="M11 23q13 5 26 0l1 5q-14 7-28 0z" fill="#a33"/><path d="M19 15q5 3 10-1" fill="none" stroke="#a63" stroke-width="2"/><path d="M32 27q-3-10 7-14 1 9-7 14z" fill="#4aa"/></g></symbol>
<symbol id="ticket" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#e83" transform="rotate(-14 24 24)"><path d="M3 12H45v8c-5 0-5 8 0 8v8H3V28c5 0 5-8 0-8z"/><path d="M9 15H33V33H9z" fill="#edb" stroke="none"/><path d="M12 28V22h2V18h3v4h6V18h7V28z" fill="#485"/><path d="M13.5 29a1 1 0 0 0 5 0 1 1 0 0 0-5 0m10 0a1 1 0 0 0 5 0 1 1 0 0 0-5 0" fill="#d54"/><path d="M37 15v2m0 4v2m0 4v2m0 4h0"/></g></symbol>
</svg>
`;var et=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the tomb</title>
<symbol id="trowel" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(45 24 24)"><path d="M24 16v9" stroke-width="4.5"/><path d="M24 16v9" stroke="#bbb" stroke-width="1.5"/><rect x="20" y="-2" width="8" height="17" rx="4"/><path d="M20 13h8v4H20z" fill="#fc4"/><path d="M24 23l11 4Q32 39 24 50 16 39 13 27z" fill="#bbb"/><path d="M24 23l11 4Q32 39 24 50z" fill="#6203" stroke="none"/><path d="M17 29l4 10" stroke="#ffe"/><path d="M24 23V34"/><path d="M23 2V9" stroke="#da6"/></g></symbol>
<symbol id="torch" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(14 24 24)"><path d="M19 27l3 19h4l3-19"/><path d="M18 23C7 17 15 10 16 7l3 4q0-7 8-10-1 6 4 10l2-4c6 8 4 13-3 16z" fill="#e83"/><path d="M21 23q-6-5 3-13 0 5 4 7 2 4-1 6" fill="#fc4" stroke="none"/><path d="M15 22H33l-3 9H18z" fill="#edb"/><path d="M19 25l10 3m-3-4-6 5" stroke="#a63"/></g></symbol>
<symbol id="jar" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#edb"><path d="M13 24c-4 7 1 15 4 21H31c3-6 8-14 4-21z"/><path d="M13 25V15C13-1 35-1 35 15V25z" fill="#58b"/><path d="M24 5V8M18 7l2 2M30 7 28 9M15 14h2m14 0h2M15 19h3m12 0h3" stroke="#fc4" stroke-width="2"/><path d="M18 10H30v6c-1 9-11 9-12 0zm4.5 12h3v5h-3z" fill="#fc4"/><path d="M20 14h2m4 0h2m-5 5h2"/><path d="M24 36c-7-8 7-8 0 0v6m-3-5h6" fill="none" stroke="#58b"/><path d="M35 25q3 7-4 20H28q5-10 3-20" fill="#6203" stroke="none"/></g></symbol>
<symbol id="cat" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M32 39q11-2 7-13" stroke-width="5"/><path d="M32 39q11-2 7-13" stroke="#567" stroke-width="2"/><path d="M15 19q-5-4-3-9V2l6 5h4l6-5v8q1 5-2 9c9 7 12 14 8 22H14l1-5q-3-8 0-17z" fill="#567"/><path d="M14 19q6 3 12-1l3 4q-8 6-15 1zM9 40H39v5H9z" fill="#fc4"/><path d="M15 12l2 1m8-1-2 1" stroke="#fc4" stroke-width="2"/><path d="M20 29V40m5 0q-1-7 5-8"/><path d="M20 16h0" stroke="#f9a" stroke-width="2"/></g></symbol>
<symbol id="snake" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M43 33q-1 8-10 8H14c-11 0-10-9 0-9H27c10 0 9-9 2-10s-7-6-5-10" stroke-width="8"/><path d="M43 33q-1 8-10 8H14c-11 0-10-9 0-9H27c10 0 9-9 2-10s-7-6-5-10" stroke="#8b5" stroke-width="5"/><path d="M12 14H7L4 12m3 2-3 3" stroke="#d54"/><path d="M12 13C13 2 32 1 30 11q-2 7-18 4z" fill="#8b5"/><path d="M20 9h0" stroke-width="3"/><path d="M29 22h0m3 8h0m-8 2h0m-9 0h0M9 39H9m9 2h0m9 0h0m9-.5h0" stroke="#fc4" stroke-width="2.5"/></g></symbol>
<symbol id="scroll" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#a63" transform="rotate(-8 24 24)"><path d="M11 9H37V39H11z" fill="#edb"/><rect x="4" y="6" width="40" height="4" rx="2"/><rect x="4" y="38" width="40" height="4" rx="2"/><path d="M9 4H39v8H9zM9 36H39v8H9z" fill="#ffe"/><path d="M15 20q5-6 10 0-5 5-10 0m5 0h0M15 30l3-2 3 2 3-2 2 2" fill="none" stroke="#58b"/><path d="M31 22c-6-8 6-8 0 0v9m-3-7h6" fill="none" stroke="#d54"/></g></symbol>
<symbol id="hourglass" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#bde" transform="rotate(10 24 24)"><path d="M14 8q-1 11 8 16-9 5-8 16H34q1-11-8-16 9-5 8-16z"/><path d="M17 15H31q-2 5-6 8v9l8 7H15l8-7V23q-4-3-6-8" fill="#d92" stroke="none"/><path d="M9 8h3V40H9zM36 8h3V40H36z" fill="#da6"/><path d="M7 4H41V9H7zM7 39H41v5H7z" fill="#a63"/><path d="M18 12v2" stroke="#ffe"/></g></symbol>
<symbol id="cog" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d92" transform="rotate(10 24 24)"><path d="M21 4h6l1 5 4 2 4-3 4 4-3 4 2 4 5 1v6l-5 1-2 4 3 4-4 4-4-3-4 2-1 5H21l-1-5-4-2-4 3-4-4 3-4-2-4-5-1V21l5-1 2-4-3-4 4-4 4 3 4-2zm2.5 13a7 7 0 1 0 1 0z"/><path d="M23.5 13.5a10.5 10.5 0 1 0 1 0zm1 5.5a5 5 0 1 1-1 0z" fill="#fc4"/><path d="M16.5 22q1-4 5-5.5" fill="none" stroke="#ffe"/></g></symbol>
</svg>
`;var ot=`<svg xmlns="http://www.w3.org/2000/svg"><title>Finds of the vault</title>
<symbol id="ingot" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#d92"><path d="M3 33 7 22 31 11l10 4 4 11L18 40z" fill="#fc4"/><path d="M18 27 41 15l4 11L18 40z"/><path d="M7 22l11 5"/><path d="M14 22l15-7" stroke="#ffe" stroke-width="2"/><path d="M13 4l1.5 4.5L19 10l-4.5 1.5L13 16l-1.5-4.5L7 10l4.5-1.5zM39 34l1 4 4 1-4 1-1 4-1-4-4-1 4-1z" stroke="none"/></g></symbol>
<symbol id="stethoscope" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><path d="M12 6Q3 6 8 19M20 6q9 0 4 13" stroke-width="4.5"/><path d="M12 6Q3 6 8 19M20 6q9 0 4 13" stroke="#bbb" stroke-width="1.5"/><path d="M8 19c3 10 13 10 16 0m-8 8v6c0 14 21 14 21 0V27" stroke-width="5.5"/><path d="M8 19c3 10 13 10 16 0m-8 8v6c0 14 21 14 21 0V27" stroke="#d54" stroke-width="2.5"/><circle cx="37" cy="22" r="7" fill="#bbb"/><path d="M36.5 18.5a3.5 3.5 0 1 0 1 0zM10 6a1 1 0 0 0 4 0 1 1 0 0 0-4 0m8 0a1 1 0 0 0 4 0 1 1 0 0 0-4 0" fill="#ffe"/></g></symbol>
<symbol id="photograph" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(-6 24 24)"><path d="M5 5H43V43H5z"/><path d="M9 9H39V37H9z" fill="#da6"/><path d="M11 37c0-15 14-15 14 0zM26 25c-7-15 15-15 8 0z" fill="#a63"/><path d="M23 37c0-14 14-14 14 0z"/><path d="M17.5 16.5a4.5 4.5 0 1 0 1 0zM29 18a4 4 0 1 0 1 0z" fill="#edb"/><path d="M12 18H24l-2-1V13H14v4z" fill="#a63"/><path d="M30 31h0" stroke="#d54" stroke-width="2.5"/></g></symbol>
<symbol id="teacup" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="none"><ellipse cx="23" cy="38" rx="20" ry="5" fill="#bde"/><path d="M36 22c12-3 9 11-3 11" stroke-width="5"/><path d="M36 22c12-3 9 11-3 11" stroke="#fc4" stroke-width="2"/><path d="M8 19Q8 35 18 38H28q10-3 10-19z" fill="#ffe"/><ellipse cx="23" cy="19" rx="15" ry="3.5" fill="#a63"/><circle cx="23" cy="30" r="3.5" fill="#f9a"/><path d="M14 28l2 2m16-2-2 2" stroke="#8b5" stroke-width="2"/><path d="M19 12q-3-2 0-4t0-4m8 8q-3-2 0-4t0-4" stroke="#bbb" stroke-width="2"/></g></symbol>
<symbol id="partyhat" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#4aa" transform="rotate(12 24 24)"><path d="M24 8 10 39q14 8 28 0z"/><path d="M20 17l6-4 2 4-11 7zM14 30l16-9 2 5L11 37z" fill="#fc4"/><path d="M10 37q14 6 28 0 4 5-3 6-3 4-7 2-4 3-8 0-4 2-7-2-7-1-3-6z" fill="#f9a"/><circle cx="24" cy="6" r="4.5" fill="#d54"/><path d="M30 34h0" stroke="#ffe" stroke-width="2.5"/></g></symbol>
<symbol id="slippers" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#ffe" transform="rotate(-10 24 24)"><path d="M6 24V13C6 2 20 2 20 13V24m8 2V15C28 4 42 4 42 15V26" fill="#da6"/><path d="M5 23H21C26 50 0 50 5 23zm22 2H43c5 27-21 27-16 0z" fill="#d54"/><path d="M10 26V39m6-13V39M6 32H20m12-4V41m6-13V41M28 34H42" stroke="#d92"/><rect x="4" y="20" width="18" height="6" rx="3"/><rect x="26" y="22" width="18" height="6" rx="3"/></g></symbol>
<symbol id="cake" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#bde"><ellipse cx="24" cy="40" rx="21" ry="4.5"/><path d="M8 23V38q16 6 32 0V23" fill="#da6"/><path d="M10 34q14 5 28 0" fill="none" stroke="#d54" stroke-width="2.5"/><path d="M7 23c0-8 34-8 34 0v4q-3 5-6 0-4 7-8 1-4 6-8 0-4 4-6-1-4 4-6 0z" fill="#f9a"/><path d="M22 11h4V22H22z" fill="#ffe"/><path d="M24 2c8 10-8 10 0 0z" fill="#fc4"/><path d="M11.5 20a1 1 0 0 0 5 0 1 1 0 0 0-5 0m20 0a1 1 0 0 0 5 0 1 1 0 0 0-5 0" fill="#d54"/></g></symbol>
<symbol id="key" viewBox="0 0 48 48"><g stroke="#33261a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round" fill="#fc4" transform="rotate(45 24 24)"><path d="M25 35H35v3.5H31v2h4V44H25z"/><path d="M21 20V46q3 5 6 0V20z"/><path d="M25 22h2V47H25z" fill="#6203" stroke="none"/><path d="M21 20C4 22 7 3 19 9 11-4 37-4 29 9c12-6 15 13-2 11z" fill="none" stroke-width="5.5"/><path d="M21 20C4 22 7 3 19 9 11-4 37-4 29 9c12-6 15 13-2 11z" fill="none" stroke="#fc4" stroke-width="2.5"/><rect x="18" y="21" width="12" height="4" rx="2" fill="#d92"/><rect x="19.5" y="28" width="9" height="3" rx="1.5" fill="#d92"/><circle cx="24" cy="13" r="6.5"/><circle cx="24" cy="13" r="4" fill="#d54"/><path d="M22.5 13 24 11.5M21 2q2-2 5-1M11.5 13q0-3 2-4m10 25V44" fill="none" stroke="#ffe"/><path d="M7 29l4.5 2.5L16 29l-2.5 4.5L16 38l-4.5-2.5L7 38l2.5-4.5zm30-5 3 2 3-2-2 3 2 3-3-2-3 2 2-3z" fill="#d92" stroke="none"/></g></symbol>
</svg>
`;var rt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A fairground booth</title>
<path d="M-300 -200h600V200h-600z" fill="#c9e6f5"/>
<path d="M-84 -28h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M58 -32h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<circle cx="-76" cy="6" r="30" fill="none" stroke="#fff" stroke-width="1.2"/>
<path d="M-106 6h60M-76-24v60M-97-15l42 42m0-42l-42 42M-76 6l-12 44m12-44l12 44" fill="none" stroke="#fff" stroke-width="0.7"/>
<circle cx="-76" cy="6" r="30" fill="none" stroke="#f08aa0" stroke-width="6" stroke-dasharray="0 23.560" stroke-linecap="round"/>
<path d="M-300 46h600V200h-600z" fill="#8cc56c"/>
<path d="M54 46L53 6m1 40l8-46m-8 46l10-32" fill="none" stroke="#fff" stroke-width="0.4"/>
<ellipse cx="53" cy="2" rx="5" ry="6" fill="#f2c14e"/>
<ellipse cx="62" cy="-6" rx="5" ry="6" fill="#e8574a"/>
<ellipse cx="64" cy="10" rx="5" ry="6" fill="#b18ad6"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<g class="night">
<path d="M-44 -30h0M-28 -42h0M-12 -33h0M22 -36h0M52 -20h0M-56 -16h0M66 -32h0M-72 -28h0M8 -48h0M-88 -12h0M84 -14h0" fill="none" stroke="#fff6d6" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<rect x="-42" y="-16" width="84" height="68" fill="#2a1d45"/>
<path d="M-28 -2h0M26 0h0M-20 22h0M30 20h0M-32 12h0M18 -6h0" fill="none" stroke="#ffe9a8" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/>
<g class="left">
<path d="M-41-16H0v66h-41z" fill="#2f5fa8"/>
<path d="M-36 17H0" fill="none" stroke="#254c8a" stroke-width="66" stroke-dasharray="2.5 5"/>
</g>
<g class="right">
<g transform="scale(-1 1)">
<path d="M-41-16H0v66h-41z" fill="#2f5fa8"/>
<path d="M-36 17H0" fill="none" stroke="#254c8a" stroke-width="66" stroke-dasharray="2.5 5"/>
</g>
</g>
<rect x="40" y="-16" width="5" height="70" fill="#fffdf4"/>
<path d="M42.5-12v66" fill="none" stroke="#e0483a" stroke-width="5" stroke-dasharray="4 4"/>
<g transform="scale(-1 1)">
<rect x="40" y="-16" width="5" height="70" fill="#fffdf4"/>
<path d="M42.5-12v66" fill="none" stroke="#e0483a" stroke-width="5" stroke-dasharray="4 4"/>
</g>
<rect x="-47" y="48" width="94" height="12" rx="1.5" fill="#f2c14e"/>
<path d="M-47 49h94" fill="none" stroke="#ffe08a" stroke-width="2"/>
<path d="M-49-14l12-15h74l12 15z" fill="#fffdf4"/>
<path d="M-49-14l12-15h10.6l-8.6 15zM-21-14l5.1-15h10.6L-7-14zM7-14L5.3-29h10.6L21-14zM35-14l-8.6-15H37l12 15z" fill="#e0483a"/>
<path d="M-49-14h14a7 6 0 0 1-14 0zm28 0h14a7 6 0 0 1-14 0zM7-14h14a7 6 0 0 1-14 0zm28 0h14a7 6 0 0 1-14 0z" fill="#c8372d"/>
<path d="M-35-14h14a7 6 0 0 1-14 0zm28 0H7a7 6 0 0 1-14 0zm28 0h14a7 6 0 0 1-14 0z" fill="#efe6d3"/>
<path d="M-37-29h74" fill="none" stroke="#c98f1f" stroke-width="3.6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-36-29h73" fill="none" stroke="#fff7d1" stroke-width="2.2" stroke-dasharray="0 6" stroke-linecap="round" stroke-linejoin="round"/>
</svg>
`;var lt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A briefcase by a window</title>
<path d="M-300 -200h600V200h-600z" fill="#f3c9a2"/>
<circle cx="40" cy="-20" r="9" fill="#fff0cf"/>
<rect x="-104" y="-10" width="20" height="120" fill="#7d8fb3"/>
<path d="M-101.5 -5h16M-101.5 2h16M-101.5 9h16M-101.5 16h16" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="-80" y="-26" width="16" height="120" fill="#7d8fb3"/>
<path d="M-77.5 -21h12M-77.5 -14h12M-77.5 -7h12M-77.5 0h12M-77.5 7h12M-77.5 14h12" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="-60" y="-18" width="21" height="120" fill="#7d8fb3"/>
<path d="M-57.5 -13h17M-57.5 -6h17M-57.5 1h17M-57.5 8h17M-57.5 15h17" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="-34" y="-30" width="16" height="120" fill="#7d8fb3"/>
<path d="M-31.5 -25h12M-31.5 -18h12M-31.5 -11h12M-31.5 -4h12M-31.5 3h12M-31.5 10h12M-31.5 17h12" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="-12" y="-14" width="21" height="120" fill="#7d8fb3"/>
<path d="M-9.5 -9h17M-9.5 -2h17M-9.5 5h17M-9.5 12h17M-9.5 19h17" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="22" y="-22" width="11" height="120" fill="#7d8fb3"/>
<path d="M24.5 -17h7M24.5 -10h7M24.5 -3h7M24.5 4h7M24.5 11h7M24.5 18h7" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="48" y="-12" width="21" height="120" fill="#7d8fb3"/>
<path d="M50.5 -7h17M50.5 0h17M50.5 7h17M50.5 14h17" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="73" y="-28" width="16" height="120" fill="#7d8fb3"/>
<path d="M75.5 -23h12M75.5 -16h12M75.5 -9h12M75.5 -2h12M75.5 5h12M75.5 12h12M75.5 19h12" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<rect x="93" y="-8" width="21" height="120" fill="#7d8fb3"/>
<path d="M95.5 -3h17M95.5 4h17M95.5 11h17M95.5 18h17" fill="none" stroke="#ffe9a8" stroke-width="3" stroke-dasharray="2 3"/>
<path d="M0-90v66" fill="none" stroke="#f4efe0" stroke-width="320" stroke-dasharray="2.4 2" opacity=".85"/>
<rect x="58" y="-90" width="3" height="130" fill="#4a3a34"/>
<g transform="scale(-1 1)">
<rect x="58" y="-90" width="3" height="130" fill="#4a3a34"/>
</g>
<path d="M-300 34h600V200h-600z" fill="#3e5a52"/>
<path d="M-160 35h320" fill="none" stroke="#587a70" stroke-width="2"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<ellipse cy="53" rx="54" ry="3" opacity=".3"/>
<rect x="-47" y="-13" width="94" height="65" rx="5" fill="#3d2314"/>
<rect x="-44" y="-10" width="88" height="59" rx="3" fill="#9c2b33"/>
<g transform="rotate(-7)">
<rect x="-38" y="-6" width="24" height="32" rx="1" fill="#f0dcae"/>
<rect x="-34" y="-1" width="16" height="5" fill="none" stroke="#c8372d" stroke-width=".8"/>
</g>
<g transform="rotate(6)">
<rect x="18" y="-8" width="22" height="30" fill="#fffdf4"/>
<path d="M21-2h16m-16 4h12m-12 4h16" fill="none" stroke="#33261a" stroke-width="1.6"/>
</g>
<path d="M-14-13v-6q0-5 5-5h18q5 0 5 5v6" fill="none" stroke="#3d2314" stroke-width="4.5"/>
<path d="M-9-24.6h18" fill="none" stroke="#7a4724" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="10.5" y="-16" width="7" height="4" rx="1" fill="#d9ab48"/>
<g transform="scale(-1 1)">
<rect x="10.5" y="-16" width="7" height="4" rx="1" fill="#d9ab48"/>
</g>
<g class="flap">
<rect x="-47" y="-13" width="94" height="65" rx="5" fill="#8a4f28"/>
<rect x="-47" y="-13" width="94" height="10" rx="5" fill="#9d5d31"/>
<path d="M-47-3h94" fill="none" stroke="#4d2a15" stroke-width="1.2"/>
<rect x="-44" y="-10" width="88" height="59" rx="3" fill="none" stroke="#e0b078" stroke-width=".5" stroke-dasharray="1.6 1.2"/>
<rect x="35" y="-13" width="6" height="65" fill="#5f3419"/>
<rect x="33.5" y="-7" width="9" height="11" rx="1.5" fill="#e6be5f"/>
<rect x="36.5" y="-4" width="3" height="5" rx="1" fill="#8a6417"/>
<path d="M47 42v5q0 5-5 5h-5q1-9 10-10z" fill="#e6be5f"/>
<g transform="scale(-1 1)">
<rect x="35" y="-13" width="6" height="65" fill="#5f3419"/>
<rect x="33.5" y="-7" width="9" height="11" rx="1.5" fill="#e6be5f"/>
<rect x="36.5" y="-4" width="3" height="5" rx="1" fill="#8a6417"/>
<path d="M47 42v5q0 5-5 5h-5q1-9 10-10z" fill="#e6be5f"/>
</g>
</g>
</svg>
`;var it=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A bicycle against a wall</title>
<path d="M-300 -200h600V200h-600z" fill="#ecd3a8"/>
<path d="M-160 -70h320M-160 -63h320M-160 -56h320M-160 -49h320M-160 -42h320M-160 -35h320M-160 -28h320M-160 -21h320M-160 -14h320M-160 -7h320M-160 0h320M-160 7h320M-160 14h320M-160 21h320M-160 28h320M-160 35h320M-160 42h320M-160 49h320" fill="none" stroke="#d9b987" stroke-width="0.6"/>
<path d="M-160 -66.5h320M-152 -59.5h320M-160 -52.5h320M-152 -45.5h320M-160 -38.5h320M-152 -31.5h320M-160 -24.5h320M-152 -17.5h320M-160 -10.5h320M-152 -3.5h320M-160 3.5h320M-152 10.5h320M-160 17.5h320M-152 24.5h320M-160 31.5h320M-152 38.5h320M-160 45.5h320" fill="none" stroke="#d9b987" stroke-width="7" stroke-dasharray=".6 15.4"/>
<path d="M-300 49h600V200h-600z" fill="#aeb4ba"/>
<path d="M-160 50h320" fill="none" stroke="#c9ced3" stroke-width="2"/>
<path d="M-160 58h320" fill="none" stroke="#959ca4" stroke-width="14" stroke-dasharray=".6 22"/>
<rect x="-68" y="-90" width="4" height="139" fill="#5c7f8f"/>
<path d="M-66-60v110" fill="none" stroke="#46636f" stroke-width="6" stroke-dasharray="2 30"/>
<path d="M66 50l-2-11h14l-2 11z" fill="#c4653f"/>
<path d="M67 35h0M75 35h0M71 31h0" fill="none" stroke="#4f9a48" stroke-width="8" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M67 33h0M75 33h0M71 28h0" fill="none" stroke="#e8574a" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<ellipse cy="52" rx="62" ry="2.4" opacity=".2"/>
<g class="turn">
<circle cx="-39" cy="27" r="23" fill="none" stroke="#25282e" stroke-width="3.6"/>
<circle cx="-39" cy="27" r="20.6" fill="none" stroke="#d5dbe2" stroke-width="1.2"/>
<path d="M-59 27h40M-39 7v40M-56.3 17l34.6 20M-56.3 37l34.6-20M-49 9.7l20 34.6M-29 9.7l-20 34.6" fill="none" stroke="#d5dbe2" stroke-width="0.45"/>
<circle cx="-39" cy="27" r="2.4" fill="#d5dbe2"/>
<rect x="-41" y="11" width="4" height="1.6" rx="0.8" fill="#ffb02e"/>
</g>
<g class="turn">
<circle cx="39" cy="27" r="23" fill="none" stroke="#25282e" stroke-width="3.6"/>
<circle cx="39" cy="27" r="20.6" fill="none" stroke="#d5dbe2" stroke-width="1.2"/>
<path d="M19 27h40M39 7v40M21.7 17l34.6 20M21.7 37l34.6-20M29 9.7l20 34.6M49 9.7l-20 34.6" fill="none" stroke="#d5dbe2" stroke-width="0.45"/>
<circle cx="39" cy="27" r="2.4" fill="#d5dbe2"/>
<rect x="37" y="11" width="4" height="1.6" rx="0.8" fill="#ffb02e"/>
</g>
<path d="M-65 24a26 26 0 0 1 40-19M26 4.5a26 26 0 0 1 37 12" fill="none" stroke="#f7f1e1" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-39 27l18-41h49l11 41M-21-14l14 43h-32m32 0l36-38" fill="none" stroke="#d6402f" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-19-14.7h45" fill="none" stroke="#f58a76" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-21-14l-2-8M28-14l-3-12q-1-3-9-2" fill="none" stroke="#b9c1ca" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M17-28h-6" fill="none" stroke="#7a4724" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-33-26q3-2 9 0t11 1q0 3-8 3t-12-4z" fill="#7a4724"/>
<circle cx="22" cy="-30.5" r="2" fill="#f2c14e"/>
<path d="M31-24h20l-3 15H34z" fill="#cf9a4e"/>
<path d="M32-19h18m-17 5h16" fill="none" stroke="#a8732f" stroke-width="2" stroke-dasharray="2 1.5"/>
<path d="M30.5-24h21" fill="none" stroke="#e8bd77" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M37 -28h0M43 -29h0M47 -27h0" fill="none" stroke="#f48fb1" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M40 -26.5h0" fill="none" stroke="#4f9a48" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<g class="snap-left">
<g transform="scale(1)">
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#22262c" stroke-width="5" stroke-dasharray="2.6 5.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#c6ced7" stroke-width="3.6" stroke-dasharray="2.6 5.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#22262c" stroke-width="1.2" stroke-dasharray="2.6 5.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#8d97a3" stroke-width="1.5" stroke-dasharray="0 3.2 4.2 .6" stroke-linecap="round" stroke-linejoin="round"/>
</g>
</g>
<g class="snap-right">
<g transform="scale(-1 1)">
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#22262c" stroke-width="5" stroke-dasharray="2.6 5.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#c6ced7" stroke-width="3.6" stroke-dasharray="2.6 5.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#22262c" stroke-width="1.2" stroke-dasharray="2.6 5.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-15 3Q-17-18 0-17" fill="none" stroke="#8d97a3" stroke-width="1.5" stroke-dasharray="0 3.2 4.2 .6" stroke-linecap="round" stroke-linejoin="round"/>
</g>
</g>
</svg>
`;var nt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A chest on a beach</title>
<path d="M-300 -200h600V200h-600z" fill="#bfe6f2"/>
<g class="day">
<circle cx="44" cy="-27" r="10" fill="#fff4c4" opacity=".6"/>
<circle cx="44" cy="-27" r="6.5" fill="#ffd966"/>
</g>
<path d="M-40 -33h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M66 -20h16.0m-11.200000000000001 -2.4000000000000004h5.6000000000000005" fill="none" stroke="#fff" stroke-width="4.800000000000001" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300 -2h600V200h-600z" fill="#3fa7c4"/>
<path d="M-160 4h320M-150 12h320" fill="none" stroke="#bfeaf2" stroke-width="0.8" stroke-dasharray="7 13" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M64-3h16l-3 3H67zM72-4v-14l7 14zm-1 0v-10l-5 10z" fill="#fffdf4"/>
<path d="M-160 24h320" fill="none" stroke="#e9f8f8" stroke-width="7" stroke-dasharray="0 6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300 25h600V200h-600z" fill="#f2dca4"/>
<path d="M-60 40h0M56 46h0M64 34h0M-70 52h0M78 44h0" fill="none" stroke="#d9bc78" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-60 34q8-30 2-56" fill="none" stroke="#9a6a3c" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-58-22q-14-8-24 4 12-4 24-4-10-14-20-11 12 3 20 11 2-14 14-14-10 6-14 14 14-6 22 4-10-3-22-4-10 4-12 16 4-10 12-16z" fill="#3f9a58" stroke="#3f9a58" stroke-width="2" stroke-linejoin="round"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<g class="night">
<path d="M-44 -30h0M-28 -42h0M-12 -33h0M22 -36h0M52 -20h0M-56 -16h0M66 -32h0M-72 -28h0M8 -48h0M-88 -12h0M84 -14h0" fill="none" stroke="#fff6d6" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<g class="night">
<circle cx="44" cy="-27" r="10" fill="#fff6d6" opacity=".1"/>
<path d="M45 -32.5a5.5 5.5 0 1 0 4.5 8a5 5 0 0 1-4.5-8z" fill="#fff1c2"/>
</g>
<ellipse cy="52" rx="52" ry="3.5" opacity=".2"/>
<g class="lit">
<path d="M-44-2v-26q0-4 4-4h80q4 0 4 4v26z" fill="#5a3419"/>
<rect x="-39" y="-28" width="78" height="26" rx="2" fill="#3a2010"/>
<path d="M-36-2q18-7 36-5t36 5" fill="none" stroke="#f2c14e" stroke-width="8" stroke-dasharray="0 5" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-33-3q18-7 33-5t33 5" fill="none" stroke="#ffe694" stroke-width="2.6" stroke-dasharray="0 7" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-27 -5h0M29 -4h0" fill="none" stroke="#e8574a" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<path d="M-45-2h90l-2 54h-86z" fill="#9a5f2e"/>
<path d="M-45 11h90M-44 24h88M-44 37h88" fill="none" stroke="#74431d" stroke-width="0.8"/>
<rect x="33" y="-2" width="7" height="54" fill="#3b4048"/>
<path d="M36.5 4v46" fill="none" stroke="#c2c9d1" stroke-width="1.6" stroke-dasharray="0 8.5" stroke-linecap="round" stroke-linejoin="round"/>
<g transform="scale(-1 1)">
<rect x="33" y="-2" width="7" height="54" fill="#3b4048"/>
<path d="M36.5 4v46" fill="none" stroke="#c2c9d1" stroke-width="1.6" stroke-dasharray="0 8.5" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<rect x="-44" y="48" width="88" height="4" rx="1" fill="#3b4048"/>
<rect x="-46" y="-3" width="92" height="4" rx="1" fill="#4d535c"/>
<g class="lid">
<path d="M-45-3q0-24 16-24h58q16 0 16 24z" fill="#b0703a"/>
<path d="M-43-12h86M-39-20h78" fill="none" stroke="#83501f" stroke-width="0.8"/>
<path d="M33-3q0-20-8-24h6q9 4 9 24z" fill="#3b4048"/>
<path d="M36.3 -9h0M33.5 -20h0" fill="none" stroke="#c2c9d1" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<g transform="scale(-1 1)">
<path d="M33-3q0-20-8-24h6q9 4 9 24z" fill="#3b4048"/>
<path d="M36.3 -9h0M33.5 -20h0" fill="none" stroke="#c2c9d1" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<rect x="-46" y="-6" width="92" height="3.5" rx="1" fill="#3b4048"/>
<path d="M-6 2v-12a6 6 0 0 1 12 0V2z" fill="#d9ab48"/>
<circle cx="0" cy="-9" r="1.5" fill="#74431d"/>
</g>
<path d="M53 43l1.2 3.3 3.5.1-2.8 2.1 1 3.4-2.9-2-2.9 2 1-3.4-2.8-2.1 3.5-.1z" fill="#ee7a52"/>
</svg>
`;var ht=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A clock and its gears</title>
<path d="M-300 -200h600V200h-600z" fill="#3f6b66"/>
<path d="M-160-20h320" fill="none" stroke="#487872" stroke-width="200" stroke-dasharray="7 7"/>
<g class="turn">
<circle cx="-52" cy="4" r="16" fill="none" stroke="#c99a3f" stroke-width="4" stroke-dasharray="3.59 3.59"/>
<circle cx="-52" cy="4" r="13.5" fill="none" stroke="#c99a3f" stroke-width="3.5"/>
<path d="M-66 4h28M-52 -10v28" fill="none" stroke="#c99a3f" stroke-width="2.2"/>
<circle cx="-52" cy="4" r="3.2" fill="#c99a3f"/>
<circle cx="-52" cy="4" r="1.2" fill="#3f6b66"/>
</g>
<g class="turn back">
<circle cx="-59" cy="33" r="11" fill="none" stroke="#b9714a" stroke-width="4" stroke-dasharray="3.456 3.456"/>
<circle cx="-59" cy="33" r="8.5" fill="none" stroke="#b9714a" stroke-width="3.5"/>
<path d="M-68 33h18M-59 24v18" fill="none" stroke="#b9714a" stroke-width="2.2"/>
<circle cx="-59" cy="33" r="3.2" fill="#b9714a"/>
<circle cx="-59" cy="33" r="1.2" fill="#3f6b66"/>
</g>
<g class="turn">
<circle cx="52" cy="30" r="15" fill="none" stroke="#c99a3f" stroke-width="4" stroke-dasharray="3.366 3.366"/>
<circle cx="52" cy="30" r="12.5" fill="none" stroke="#c99a3f" stroke-width="3.5"/>
<path d="M39 30h26M52 17v26" fill="none" stroke="#c99a3f" stroke-width="2.2"/>
<circle cx="52" cy="30" r="3.2" fill="#c99a3f"/>
<circle cx="52" cy="30" r="1.2" fill="#3f6b66"/>
</g>
<g class="turn back">
<circle cx="56" cy="3" r="10" fill="none" stroke="#aab4bd" stroke-width="4" stroke-dasharray="3.491 3.491"/>
<circle cx="56" cy="3" r="7.5" fill="none" stroke="#aab4bd" stroke-width="3.5"/>
<path d="M48 3h16M56 -5v16" fill="none" stroke="#aab4bd" stroke-width="2.2"/>
<circle cx="56" cy="3" r="3.2" fill="#aab4bd"/>
<circle cx="56" cy="3" r="1.2" fill="#3f6b66"/>
</g>
<g class="turn">
<circle cx="74" cy="-14" r="12" fill="none" stroke="#b9714a" stroke-width="4" stroke-dasharray="3.427 3.427"/>
<circle cx="74" cy="-14" r="9.5" fill="none" stroke="#b9714a" stroke-width="3.5"/>
<path d="M64 -14h20M74 -24v20" fill="none" stroke="#b9714a" stroke-width="2.2"/>
<circle cx="74" cy="-14" r="3.2" fill="#b9714a"/>
<circle cx="74" cy="-14" r="1.2" fill="#3f6b66"/>
</g>
<g class="turn back">
<circle cx="-76" cy="-16" r="12" fill="none" stroke="#aab4bd" stroke-width="4" stroke-dasharray="3.427 3.427"/>
<circle cx="-76" cy="-16" r="9.5" fill="none" stroke="#aab4bd" stroke-width="3.5"/>
<path d="M-86 -16h20M-76 -26v20" fill="none" stroke="#aab4bd" stroke-width="2.2"/>
<circle cx="-76" cy="-16" r="3.2" fill="#aab4bd"/>
<circle cx="-76" cy="-16" r="1.2" fill="#3f6b66"/>
</g>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<path d="M-39 52V-8L0-31l39 23v60z" fill="#8a5430"/>
<rect x="-34" y="-1" width="68" height="50" rx="2" fill="#2a1a10"/>
<g class="turn">
<circle cx="-18" cy="30" r="12" fill="none" stroke="#6b5126" stroke-width="4" stroke-dasharray="3.427 3.427"/>
<circle cx="-18" cy="30" r="9.5" fill="none" stroke="#6b5126" stroke-width="3.5"/>
<path d="M-28 30h20M-18 20v20" fill="none" stroke="#6b5126" stroke-width="2.2"/>
<circle cx="-18" cy="30" r="3.2" fill="#6b5126"/>
<circle cx="-18" cy="30" r="1.2" fill="#2a1a10"/>
</g>
<g class="turn back">
<circle cx="20" cy="14" r="10" fill="none" stroke="#6b5126" stroke-width="4" stroke-dasharray="3.491 3.491"/>
<circle cx="20" cy="14" r="7.5" fill="none" stroke="#6b5126" stroke-width="3.5"/>
<path d="M12 14h16M20 6v16" fill="none" stroke="#6b5126" stroke-width="2.2"/>
<circle cx="20" cy="14" r="3.2" fill="#6b5126"/>
<circle cx="20" cy="14" r="1.2" fill="#2a1a10"/>
</g>
<g class="left">
<rect x="-35" y="-2" width="35" height="52" fill="#a5693c"/>
<rect x="-33" y="0" width="31" height="48" rx="1" fill="none" stroke="#7a4724" stroke-width=".8"/>
</g>
<g class="right">
<rect x="0" y="-2" width="35" height="52" fill="#a5693c"/>
<rect x="2" y="0" width="31" height="48" rx="1" fill="none" stroke="#7a4724" stroke-width=".8"/>
</g>
<rect x="-43" y="49" width="86" height="5" rx="1.5" fill="#5f3419"/>
<path d="M-44-6L0-31.5 44-6" fill="none" stroke="#5f3419" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-42-7.5L0-32l42 24.5" fill="none" stroke="#c98f56" stroke-width="1.6" stroke-dasharray="0 4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M16-7q4-8 12-1-6 4-12 1z" fill="#6fae5c"/>
<g transform="scale(-1 1)">
<path d="M16-7q4-8 12-1-6 4-12 1z" fill="#6fae5c"/>
</g>
<circle cx="0" cy="-14.5" r="12" fill="#d9ab48"/>
<circle cx="0" cy="-14.5" r="10.4" fill="#fdf6e3"/>
<circle cx="0" cy="-14.5" r="8.6" fill="none" stroke="#33261a" stroke-width="1.6" stroke-dasharray=".6 3.903"/>
<g class="turn">
<circle cx="0" cy="-14.5" r="8" fill="none"/>
<path d="M-3.6-17.5L0-14.5l5-5.5" fill="none" stroke="#33261a" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<circle cx="0" cy="-14.5" r="1.1" fill="#c8372d"/>
</svg>
`;var dt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A diary on a desk</title>
<path d="M-300 -200h600V200h-600z" fill="#c99560"/>
<path d="M-160-52h320M-160-20h320M-160 12h320M-160 44h320" fill="none" stroke="#ad7a48" stroke-width="0.8"/>
<path d="M-110-8q20-4 50 0M56 26q22 4 50 0M50-30h30M-96 30h36" fill="none" stroke="#bb8753" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round"/>
<circle cx="68" cy="-12" r="16" fill="#0002"/>
<circle cx="67" cy="-14" r="16" fill="#fbf6ea"/>
<circle cx="67" cy="-14" r="14" fill="none" stroke="#7aa7e0" stroke-width="0.8"/>
<path d="M67-14l12 8" fill="none" stroke="#e6dcc6" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<circle cx="67" cy="-14" r="10" fill="#e6dcc6"/>
<circle cx="67" cy="-14" r="8" fill="#a65f2b"/>
<g transform="rotate(8 -52 14)">
<rect x="-53" y="-14" width="4.5" height="50" fill="#0002"/>
<rect x="-54" y="-12" width="4" height="44" fill="#f2c14e"/>
<rect x="-54" y="-17" width="4" height="5" rx="1" fill="#f08aa0"/>
<path d="M-54 32h4l-2 7z" fill="#f6e2bb"/>
<path d="M-52.7 36.5h1.4l-.7 2.5z" fill="#33261a"/>
</g>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<rect x="-41" y="-27" width="86" height="82" rx="4" fill="#0003"/>
<rect x="-43" y="-29" width="86" height="82" rx="3" fill="#5c2346"/>
<rect x="-40" y="-27" width="81.5" height="78" rx="2" fill="#fdf6e3"/>
<path d="M0-17v64" fill="none" stroke="#b9d0e6" stroke-width="68" stroke-dasharray=".4 5.6"/>
<path d="M-28-27v78" fill="none" stroke="#efa0a0" stroke-width="0.5"/>
<path d="M-25-19q2-4 4 0t4 0 4 0 4 0m4 0q2-4 4 0t4 0 4 0 4 0 4 0" fill="none" stroke="#4a5a9a" stroke-width="0.6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M26 51h5v10l-2.5-2.5L26 61z" fill="#e8574a"/>
<g class="left">
<rect x="-43" y="-30" width="83" height="81" rx="3" fill="#8c3a69"/>
<rect x="-43" y="-30" width="7" height="81" rx="3" fill="#6f2b54"/>
<path d="M-39.5-20v70" fill="none" stroke="#e8bd77" stroke-width="7" stroke-dasharray="1 19"/>
<rect x="-33" y="-26.5" width="69.5" height="74" rx="2" fill="none" stroke="#e8bd77" stroke-width=".6" stroke-dasharray="1.6 1.2"/>
<path d="M29-30h8q3 0 3 3v8zM29 51h8q3 0 3-3v-8z" fill="#e8bd77"/>
<path d="M1-6c-13-8-8-19 0-13 8-6 13 5 0 13z" fill="#e8bd77"/>
<path d="M-10-12q-6 3-10-2t-7 1M12-12q6 3 10-2t7 1" fill="none" stroke="#e8bd77" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-17 -17h0M19 -17h0M-23 -9h0M25 -9h0" fill="none" stroke="#f5b5c8" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<g class="right">
<rect x="20" y="14" width="25" height="18" rx="2" fill="#4d1c3a"/>
<path d="M20 16.5h25m-25 13h25" fill="none" stroke="#e8bd77" stroke-width="0.5" stroke-dasharray="1.6 1.2"/>
<circle cx="39" cy="23" r="1.8" fill="#e8bd77"/>
</g>
</svg>
`;var st=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A garden gate</title>
<path d="M-300 -200h600V200h-600z" fill="#bfe3f2"/>
<g class="day">
<circle cx="-46" cy="-31" r="10" fill="#fff4c4" opacity=".6"/>
<circle cx="-46" cy="-31" r="6.5" fill="#ffd966"/>
</g>
<path d="M34 -33h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-92 -24h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M74 -22h16.0m-11.200000000000001 -2.4000000000000004h5.6000000000000005" fill="none" stroke="#fff" stroke-width="4.800000000000001" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-160-6h320" fill="none" stroke="#6fae5c" stroke-width="22" stroke-dasharray="0 15" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300 -6h600V200h-600z" fill="#6fae5c"/>
<path d="M-26 -8h0M24 -10h0M-14 -13h0M31 -3h0M12 -7h0M-32 0h0" fill="none" stroke="#e8574a" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300 10h600V200h-600z" fill="#9bd072"/>
<path d="M-5 10H5l22 46h-54z" fill="#f2dfae"/>
<path d="M-16 18h0M-24 28h0M-30 40h0M17 20h0M26 32h0" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-20 22h0M-29 33h0M22 26h0M31 42h0M-12 13h0" fill="none" stroke="#f48fb1" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<rect x="39" y="-4" width="200" height="60" fill="#c9744f"/>
<path d="M52 3h150M52 10h150M52 17h150M52 24h150M52 31h150M52 38h150M52 45h150" fill="none" stroke="#e2a785" stroke-width="0.6"/>
<path d="M58-.5h150M58 13.5h150M58 27.5h150M58 41.5h150M65 6.5h150M65 20.5h150M65 34.5h150" fill="none" stroke="#e2a785" stroke-width="7" stroke-dasharray=".6 13.4"/>
<rect x="50" y="-7" width="190" height="4" rx="1" fill="#e6d7b8"/>
<rect x="39" y="-14" width="12" height="70" fill="#e6d7b8"/>
<rect x="48" y="-14" width="3" height="70" fill="#cdbb97"/>
<path d="M45-4v60" fill="none" stroke="#bfab85" stroke-width="12" stroke-dasharray=".6 9"/>
<rect x="37.5" y="-17" width="15" height="4" rx="1" fill="#f3e8cf"/>
<circle cx="45" cy="-21" r="4.5" fill="#f3e8cf"/>
<g transform="scale(-1 1)">
<rect x="39" y="-4" width="200" height="60" fill="#c9744f"/>
<path d="M52 3h150M52 10h150M52 17h150M52 24h150M52 31h150M52 38h150M52 45h150" fill="none" stroke="#e2a785" stroke-width="0.6"/>
<path d="M58-.5h150M58 13.5h150M58 27.5h150M58 41.5h150M65 6.5h150M65 20.5h150M65 34.5h150" fill="none" stroke="#e2a785" stroke-width="7" stroke-dasharray=".6 13.4"/>
<rect x="50" y="-7" width="190" height="4" rx="1" fill="#e6d7b8"/>
<rect x="39" y="-14" width="12" height="70" fill="#e6d7b8"/>
<rect x="48" y="-14" width="3" height="70" fill="#cdbb97"/>
<path d="M45-4v60" fill="none" stroke="#bfab85" stroke-width="12" stroke-dasharray=".6 9"/>
<rect x="37.5" y="-17" width="15" height="4" rx="1" fill="#f3e8cf"/>
<circle cx="45" cy="-21" r="4.5" fill="#f3e8cf"/>
</g>
<g class="left">
<path d="M-39 54V-10Q-26-27 0-28V54z" fill="#3f8a6b"/>
<path d="M-31 54v-71M-23.3 54v-76.5M-15.5 54v-80M-7.8 54v-81" fill="none" stroke="#2f6d54" stroke-width="0.7"/>
<path d="M-39-10Q-26-27 0-28" fill="none" stroke="#63ae8c" stroke-width="1.6"/>
<path d="M-1 54v-82H0v82z" fill="#245541"/>
<path d="M-39-4h15m-15 44h15" fill="none" stroke="#2c3036" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-36 -4h0M-27 -4h0M-36 40h0M-27 40h0" fill="none" stroke="#9aa3ad" stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<g class="right">
<g transform="scale(-1 1)">
<path d="M-39 54V-10Q-26-27 0-28V54z" fill="#3f8a6b"/>
<path d="M-31 54v-71M-23.3 54v-76.5M-15.5 54v-80M-7.8 54v-81" fill="none" stroke="#2f6d54" stroke-width="0.7"/>
<path d="M-39-10Q-26-27 0-28" fill="none" stroke="#63ae8c" stroke-width="1.6"/>
<path d="M-1 54v-82H0v82z" fill="#245541"/>
<path d="M-39-4h15m-15 44h15" fill="none" stroke="#2c3036" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-36 -4h0M-27 -4h0M-36 40h0M-27 40h0" fill="none" stroke="#9aa3ad" stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round"/>
</g>
</g>
<path d="M-300 52h600V200h-600z" fill="#6fae5c"/>
<path d="M-160 53h320" fill="none" stroke="#6fae5c" stroke-width="5" stroke-dasharray="0 4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-24 52h48l12 40h-72z" fill="#e6d3a4"/>
<path d="M50 52q-8-14 0-26t-3-30" fill="none" stroke="#3d7a3c" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M47 44h0M52 36h0M46 31h0M53 22h0M48 14h0M52 6h0M46 1h0" fill="none" stroke="#4f9a48" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M49 39h0M50 25h0M51 10h0M46 -3h0" fill="none" stroke="#ee6a8a" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M49 39h0M50 25h0M51 10h0M46 -3h0" fill="none" stroke="#ffc2d0" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-47 54v-14m-5 14v-20m-5 20v-12" fill="none" stroke="#3d7a3c" stroke-width="0.9"/>
<path d="M-47 40h0M-52 34h0M-57 42h0" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-47 40h0M-52 34h0M-57 42h0" fill="none" stroke="#f5b72e" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
<g class="night">
<path d="M-44 -30h0M-28 -42h0M-12 -33h0M22 -36h0M52 -20h0M-56 -16h0M66 -32h0M-72 -28h0M8 -48h0M-88 -12h0M84 -14h0" fill="none" stroke="#fff6d6" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<g class="night">
<circle cx="-44" cy="-31" r="10" fill="#fff6d6" opacity=".1"/>
<path d="M-43 -36.5a5.5 5.5 0 1 0 4.5 8a5 5 0 0 1-4.5-8z" fill="#fff1c2"/>
</g>
<path d="M-300-200h600v400h-600z" fill="#0b103055" class="dusk"/>
</svg>
`;var at=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A lighthouse</title>
<path d="M-300 -200h600V200h-600z" fill="#b7d9ee"/>
<path d="M-300 4h600v30h-600z" fill="#f6dcc4"/>
<path d="M-62 -22h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M38 -8h16.0m-11.200000000000001 -2.4000000000000004h5.6000000000000005" fill="none" stroke="#fff" stroke-width="4.800000000000001" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M70 -28h20m-14 -3h7" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-48-6q3-3 5 0 2-3 5 0M44-24q2-2.4 4 0 2-2.4 4 0" fill="none" stroke="#47586b" stroke-width="0.7" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300 24h600V200h-600z" fill="#2f7fa8"/>
<path d="M-160 30h320M-150 38h320" fill="none" stroke="#a9dcee" stroke-width="0.8" stroke-dasharray="7 11" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-66 60l8-16 10-3 8-6h80l9 7 10 2 9 16z" fill="#5d6670"/>
<path d="M-58 44l10-3 3 9zm107-2l10 2-6 8z" fill="#7c8690"/>
<path d="M-160 57h320" fill="none" stroke="#e9f8f8" stroke-width="6" stroke-dasharray="0 6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<g class="night">
<path d="M-44 -30h0M-28 -42h0M-12 -33h0M22 -36h0M52 -20h0M-56 -16h0M66 -32h0M-72 -28h0M8 -48h0M-88 -12h0M84 -14h0" fill="none" stroke="#fff6d6" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<g class="night">
<path d="M0-21l-130-16v30z" fill="#ffe9a8" opacity=".3"/>
</g>
<g class="beam">
<path d="M0-21l-160-26v52zM0-21l160-26v52z" fill="#fff2b3" opacity=".7"/>
</g>
<path d="M-19-11h38l22 65h-82z" fill="#fbf6ea"/>
<path d="M-21.4-4h42.8l4.4 13h-51.6zM-30.2 22h60.4l4.4 13h-69.2zM-39 48h78l2 6h-82z" fill="#d6402f"/>
<path d="M11-11h8l22 65H26z" fill="#0002"/>
<rect x="-10" y="-27" width="20" height="13" fill="#ffe08a"/>
<circle cx="0" cy="-21" r="3.6" fill="#fff"/>
<path d="M-10-27v13m6.7 0v-13m6.6 0v13m6.7 0v-13" fill="none" stroke="#2c3a47" stroke-width="0.9"/>
<path d="M-13-26.5q13-12 26 0z" fill="#b8322a"/>
<circle cx="0" cy="-33" r="1.3" fill="#2c3a47"/>
<path d="M-22-17.5h44" fill="none" stroke="#2c3a47" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-21.3-15h43" fill="none" stroke="#2c3a47" stroke-width="5" stroke-dasharray=".6 4.1"/>
<rect x="-24" y="-13" width="48" height="3" rx="1" fill="#2c3a47"/>
</svg>
`;var ft=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A row of lockers</title>
<path d="M-300 -200h600V200h-600z" fill="#efe6c8"/>
<rect x="-160" y="-34" width="320" height="92" fill="#24434f"/>
<rect x="-110" y="-31" width="72" height="86" rx="1.5" fill="#e9b23c"/>
<rect x="-107.5" y="-28.5" width="67" height="81" rx="1" fill="none" stroke="#bf8a22" stroke-width=".7"/>
<path d="M-102 -23h18m-18 4h18m-18 4h18M-64 -23h18m-18 4h18m-18 4h18" fill="none" stroke="#bf8a22" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-80" y="-24" width="12" height="7" rx="1" fill="#f4efe0"/>
<path d="M-77 -20.5h6" fill="none" stroke="#5b6470" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="38" y="-31" width="72" height="86" rx="1.5" fill="#e2694f"/>
<rect x="40.5" y="-28.5" width="67" height="81" rx="1" fill="none" stroke="#b84b37" stroke-width=".7"/>
<path d="M46 -23h18m-18 4h18m-18 4h18M84 -23h18m-18 4h18m-18 4h18" fill="none" stroke="#b84b37" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="68" y="-24" width="12" height="7" rx="1" fill="#f4efe0"/>
<path d="M71 -20.5h6" fill="none" stroke="#5b6470" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-184" y="-31" width="72" height="86" rx="1.5" fill="#e2694f"/>
<rect x="-181.5" y="-28.5" width="67" height="81" rx="1" fill="none" stroke="#b84b37" stroke-width=".7"/>
<path d="M-176 -23h18m-18 4h18m-18 4h18M-138 -23h18m-18 4h18m-18 4h18" fill="none" stroke="#b84b37" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-154" y="-24" width="12" height="7" rx="1" fill="#f4efe0"/>
<path d="M-151 -20.5h6" fill="none" stroke="#5b6470" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="112" y="-31" width="72" height="86" rx="1.5" fill="#e9b23c"/>
<rect x="114.5" y="-28.5" width="67" height="81" rx="1" fill="none" stroke="#bf8a22" stroke-width=".7"/>
<path d="M120 -23h18m-18 4h18m-18 4h18M158 -23h18m-18 4h18m-18 4h18" fill="none" stroke="#bf8a22" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="142" y="-24" width="12" height="7" rx="1" fill="#f4efe0"/>
<path d="M145 -20.5h6" fill="none" stroke="#5b6470" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/>
<g transform="rotate(8 50 8)">
<rect x="43" y="-2" width="13" height="16" fill="#fffdf4"/>
<path d="M45 3h9m-9 3h9m-9 3h6" fill="none" stroke="#8fb3d9" stroke-width="0.6"/>
<circle cx="49.5" cy="-1" r="1.3" fill="#27445c"/>
</g>
<rect x="-44" y="12" width="2.6" height="14" rx="1.3" fill="#8a6417"/>
<path d="M-51-6l1.5 3.5 3.8.3-2.9 2.5.9 3.7-3.3-2-3.3 2 .9-3.7-2.9-2.5 3.8-.3z" fill="#fff"/>
<path d="M-300 55h600V200h-600z" fill="#b98f5e"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<rect x="-35" y="-30" width="70" height="84" fill="#193039"/>
<rect x="-35" y="-14" width="70" height="2" fill="#3b6575"/>
<rect x="16" y="-27" width="4" height="13" fill="#e2694f"/>
<rect x="20.5" y="-25" width="4" height="11" fill="#e9b23c"/>
<rect x="25" y="-28" width="5" height="14" fill="#8fc9a0"/>
<rect x="-24" y="-18" width="18" height="4" fill="#f4efe0"/>
<rect x="-22" y="-21.5" width="15" height="3.5" fill="#7aa7e0"/>
<g class="left">
<rect x="-36" y="-31" width="72" height="86" rx="1.5" fill="#3f9cb0"/>
<rect x="-33.5" y="-28.5" width="67" height="81" rx="1" fill="none" stroke="#2a7384" stroke-width=".7"/>
<path d="M-28 -23h18m-18 4h18m-18 4h18M10 -23h18m-18 4h18m-18 4h18" fill="none" stroke="#2a7384" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-6" y="-24" width="12" height="7" rx="1" fill="#f4efe0"/>
<path d="M-3 -20.5h6" fill="none" stroke="#5b6470" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-36" y="-31" width="72" height="1.4" rx="0.7" fill="#7cc8d6"/>
<path d="M-35-22v70" fill="none" stroke="#24434f" stroke-width="1.8" stroke-dasharray="8 22"/>
<path d="M-12-9.5h24" fill="none" stroke="#2a7384" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-12-10h24" fill="none" stroke="#c6ced7" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
</g>
</svg>
`;var ct=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>The door of a strongroom</title>
<radialGradient id="steel" cx=".35" cy=".15" r="1"><stop stop-color="#8f9aa8"/><stop offset=".45" stop-color="#47505c"/><stop offset="1" stop-color="#1d2229"/></radialGradient>
<radialGradient id="hoard"><stop stop-color="#ffe9a8"/><stop offset=".5" stop-color="#b07f26"/><stop offset="1" stop-color="#2b1d04"/></radialGradient>
<path d="M-300-200h600v4h-600z" fill="#151a20"/><path d="M-160-10h320" stroke="#1e252d" stroke-width="150" stroke-dasharray="11 1"/><path d="M-160-62h320M-160-50h320M-160-38h320M-160-26h320M-160-14h320M-160-2h320M-160 10h320M-160 22h320M-160 34h320M-160 46h320" stroke="#151a20"/><path d="M-154.5-44h320m-320 12h320m-320 12h320m-320 12h320m-320 12h320m-320 12h320m-320 12h320m-320 12h320" stroke="#8a6d2e" stroke-width="1.4" stroke-dasharray="0 12" stroke-linecap="round"/>
<path d="M-300 55h600v150h-600z" fill="#0b0d10"/><path d="M-160 55h320" stroke="#55dff5" stroke-width=".5"/>
<circle cy="11" r="48.5" fill="none" stroke="#55dff5" stroke-width="5" opacity=".12"/>
<circle cy="11" r="47" fill="none" stroke="#55dff5" stroke-width="0.6"/>
<circle cy="11" r="46" fill="#0b0d10"/>
<circle cy="11" r="44.5" fill="none" stroke="#39414c" stroke-width="3"/>
<circle cy="11" r="44.5" fill="none" stroke="#c3cbd4" stroke-width="1.2" stroke-dasharray="0.008 7.759" stroke-linecap="round"/>
<circle cy="11" r="41.5" fill="url(#hoard)"/>
<path d="M-23 44l1.5-4.5h8l1.5 4.5zM-11.5 44l1.5-4.5h8l1.5 4.5zM0 44l1.5-4.5h8l1.5 4.5zM11.5 44l1.5-4.5h8l1.5 4.5zM-29 39l1.5-4.5h8l1.5 4.5zM-17.5 39l1.5-4.5h8l1.5 4.5zM6 39l1.5-4.5h8l1.5 4.5zM17.5 39l1.5-4.5h8l1.5 4.5zM-34 34l1.5-4.5h8l1.5 4.5zM-23 34l1.5-4.5h8l1.5 4.5zM12 34l1.5-4.5h8l1.5 4.5zM23 34l1.5-4.5h8l1.5 4.5zM-35 29l1.5-4.5h8l1.5 4.5zM24 29l1.5-4.5h8l1.5 4.5z" fill="#f6d061" stroke="#7a5510" stroke-width=".4"/>
<g class="left">
<g class="bolts"><circle cy="11" r="40" fill="none" stroke="#2b1d04" stroke-width="11" stroke-dasharray="4.712 10.996"/><circle cy="11" r="40" fill="none" stroke="#f0cd72" stroke-width="10" stroke-dasharray="4.084 11.624"/></g>
<circle cy="11" r="39" fill="url(#steel)"/>
<circle cy="11" r="38.4" fill="none" stroke="#dfe5ec" stroke-width="0.8"/>
<circle cy="11" r="35.5" fill="none" stroke="#14161a" stroke-width="3"/>
<circle cy="11" r="35.5" fill="none" stroke="#e8c06a" stroke-width="1.8" stroke-dasharray="0.558 1.673"/>
<circle cy="11" r="35.5" fill="none" stroke="#fbe7a1" stroke-width="3" stroke-dasharray="0.781 10.372"/>
<circle cy="11" r="32.5" fill="none" stroke="#e8c06a" stroke-width="0.5"/>
<path d="M-26-3a30 30 0 0 1 52 0z" fill="#0b0d10" stroke="#e8c06a" stroke-width=".6"/>
<g class="turn" fill="none" stroke="#e8c06a"><circle cx="0" cy="-9" r="7" stroke-width="2.4" stroke-dasharray="2.443"/><circle cx="0" cy="-9" r="5.4" stroke-width="1.6"/><path d="M-5 -9h10M0 -14v10" stroke-width="1.2"/></g>
<g class="turn back" fill="none" stroke="#e8c06a"><circle cx="-12.4" cy="-6" r="4.6" stroke-width="2.4" stroke-dasharray="2.409"/><circle cx="-12.4" cy="-6" r="2.9999999999999996" stroke-width="1.6"/><path d="M-15.0 -6h5.199999999999999M-12.4 -8.6v5.199999999999999" stroke-width="1.2"/></g>
<g class="turn back" fill="none" stroke="#e8c06a"><circle cx="12.4" cy="-6" r="4.6" stroke-width="2.4" stroke-dasharray="2.409"/><circle cx="12.4" cy="-6" r="2.9999999999999996" stroke-width="1.6"/><path d="M9.8 -6h5.199999999999999M12.4 -8.6v5.199999999999999" stroke-width="1.2"/></g>
<circle cy="-9" r="1.8" fill="#e8574a"/><path d="M-17-11a26 26 0 0 1 13-6" fill="none" stroke="#fff6" stroke-linecap="round"/>
</g>
<path d="M-53-9h14v9h-14zm0 32h14v9h-14z" fill="#47505c" stroke="#0b0d10" stroke-width=".6"/><rect x="-49.5" y="-13" width="4" height="49" rx="2" fill="#e8c06a"/>
<g class="lasers" stroke="#ff4d4d"><path d="M-160-58l320 50M-160 22l320-84M-160 30l320 36M-160 70l320-52" stroke-width="1.6" opacity=".18"/><path d="M-160-58l320 50M-160 22l320-84M-160 30l320 36M-160 70l320-52" stroke-width=".35"/></g>
<path d="M-300-200h600v400h-600z" fill="#e01818" class="alarm"/>
</svg>
`;var kt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>A shop’s till</title>
<path d="M-300 -200h600V200h-600z" fill="#f4e3c0"/>
<path d="M-160-20h320" fill="none" stroke="#ecd3a2" stroke-width="200" stroke-dasharray="5 5"/>
<rect x="-51" y="-26" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="-50" y="-21" width="8" height="8" rx="2" fill="#b18ad6"/>
<rect x="-49.5" y="-28" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M-48.5 -23v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-64" y="-26" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="-63" y="-21" width="8" height="8" rx="2" fill="#f2c14e"/>
<rect x="-62.5" y="-28" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M-61.5 -23v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-77" y="-26" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="-76" y="-21" width="8" height="8" rx="2" fill="#e8574a"/>
<rect x="-75.5" y="-28" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M-74.5 -23v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="41" y="-26" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="42" y="-21" width="8" height="8" rx="2" fill="#f2c14e"/>
<rect x="42.5" y="-28" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M43.5 -23v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="54" y="-26" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="55" y="-21" width="8" height="8" rx="2" fill="#e8574a"/>
<rect x="55.5" y="-28" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M56.5 -23v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="67" y="-26" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="68" y="-21" width="8" height="8" rx="2" fill="#f08aa0"/>
<rect x="68.5" y="-28" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M69.5 -23v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-51" y="0" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="-50" y="5" width="8" height="8" rx="2" fill="#f08aa0"/>
<rect x="-49.5" y="-2" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M-48.5 3v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-64" y="0" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="-63" y="5" width="8" height="8" rx="2" fill="#8fc9a0"/>
<rect x="-62.5" y="-2" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M-61.5 3v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-77" y="0" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="-76" y="5" width="8" height="8" rx="2" fill="#b18ad6"/>
<rect x="-75.5" y="-2" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M-74.5 3v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="41" y="0" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="42" y="5" width="8" height="8" rx="2" fill="#8fc9a0"/>
<rect x="42.5" y="-2" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M43.5 3v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="54" y="0" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="55" y="5" width="8" height="8" rx="2" fill="#b18ad6"/>
<rect x="55.5" y="-2" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M56.5 3v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="67" y="0" width="10" height="14" rx="2.5" fill="#e3f2f0"/>
<rect x="68" y="5" width="8" height="8" rx="2" fill="#f2c14e"/>
<rect x="68.5" y="-2" width="7" height="2.5" rx="0.8" fill="#b84b37"/>
<path d="M69.5 3v7" fill="none" stroke="#fff9" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-160-11h320M-160 15h320" fill="none" stroke="#8a5a33" stroke-width="2.4"/>
<path d="M-300 48h600V200h-600z" fill="#8a5a33"/>
<path d="M-160 49h320" fill="none" stroke="#b07a48" stroke-width="3"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<g class="rise">
<rect x="-13" y="-27" width="12" height="12" rx="1.5" fill="#fffdf4"/>
<rect x="1" y="-27" width="12" height="12" rx="1.5" fill="#e8574a"/>
<circle cx="-7" cy="-23" r="2" fill="none" stroke="#33261a" stroke-width="1"/>
<path d="M5 -23l1.5 1.8 3-3.6" fill="none" stroke="#fff" stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<path d="M-24-8v-15q0-5 5-5h38q5 0 5 5v15z" fill="#2d6a5a"/>
<rect x="-19" y="-24.5" width="38" height="11" rx="2" fill="#f2c14e"/>
<rect x="-18" y="-23.5" width="36" height="9" rx="1.4" fill="#17302b"/>
<path d="M-10-19h20" fill="none" stroke="#fdf6e3" stroke-width="6" stroke-dasharray="5.4 1.9"/>
<path d="M-7.3-19h16" fill="none" stroke="#33261a" stroke-width="3" stroke-dasharray=".8 6.5"/>
<path d="M38 14h8v13h5" fill="none" stroke="#d9ab48" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M51 27h3" fill="none" stroke="#5a3a20" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-30-11h60q5 0 6 5l6 48h-84l6-48q1-5 6-5z" fill="#3b8570"/>
<path d="M-30-10.5h60" fill="none" stroke="#f2c14e" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-27-5h54" fill="none" stroke="#17302b" stroke-width="4.8" stroke-dasharray="0 6.740" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-27-5.4h54" fill="none" stroke="#fdf6e3" stroke-width="3.6" stroke-dasharray="0 6.740" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M33 3q4 5 1 10t2 10 1 12" fill="none" stroke="#f2c14e" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round"/>
<g transform="scale(-1 1)">
<path d="M33 3q4 5 1 10t2 10 1 12" fill="none" stroke="#f2c14e" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<rect x="-45" y="39" width="90" height="14" rx="2" fill="#245547"/>
<g class="drop">
<path d="M-32 43h0M-25 42.5h0M-17 43h0M22 43h0M30 42.5h0" fill="none" stroke="#f2c14e" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="-41" y="41" width="82" height="10" rx="1.5" fill="#b07a48"/>
<circle cx="35" cy="46" r="1.8" fill="#f2c14e"/>
<g transform="scale(-1 1)">
<circle cx="35" cy="46" r="1.8" fill="#f2c14e"/>
</g>
</g>
</svg>
`;var pt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>The door of a tomb</title>
<path d="M-300 -200h600V200h-600z" fill="#dcb571"/>
<path d="M-160 -73h320M-160 -59h320M-160 -45h320M-160 -31h320M-160 -17h320M-160 -3h320M-160 11h320M-160 25h320M-160 39h320M-160 53h320" fill="none" stroke="#c39a55" stroke-width="0.6"/>
<path d="M-160 -66.0h320M-145 -52.0h320M-160 -38.0h320M-145 -24.0h320M-160 -10.0h320M-145 4.0h320M-160 18.0h320M-145 32.0h320M-160 46.0h320" fill="none" stroke="#c39a55" stroke-width="14" stroke-dasharray=".6 29.4"/>
<path d="M48 18q4-4 8 0-4 4-8 0m4 0h0M48 27l2-2 2 2 2-2 2 2M52 46v-9m-3 2h6m-3-2c-5-6 5-6 0 0" fill="none" stroke="#96682c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M62 18q4-4 8 0-4 4-8 0m4 0h0M62 27l2-2 2 2 2-2 2 2M66 46v-9m-3 2h6m-3-2c-5-6 5-6 0 0" fill="none" stroke="#96682c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M76 18q4-4 8 0-4 4-8 0m4 0h0M76 27l2-2 2 2 2-2 2 2M80 46v-9m-3 2h6m-3-2c-5-6 5-6 0 0" fill="none" stroke="#96682c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
<g transform="scale(-1 1)">
<path d="M48 18q4-4 8 0-4 4-8 0m4 0h0M48 27l2-2 2 2 2-2 2 2M52 46v-9m-3 2h6m-3-2c-5-6 5-6 0 0" fill="none" stroke="#96682c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M62 18q4-4 8 0-4 4-8 0m4 0h0M62 27l2-2 2 2 2-2 2 2M66 46v-9m-3 2h6m-3-2c-5-6 5-6 0 0" fill="none" stroke="#96682c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M76 18q4-4 8 0-4 4-8 0m4 0h0M76 27l2-2 2 2 2-2 2 2M80 46v-9m-3 2h6m-3-2c-5-6 5-6 0 0" fill="none" stroke="#96682c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<path d="M-300 52h600V200h-600z" fill="#ecd39a"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<circle cx="52" cy="-13" r="13" fill="#ffcf6b" opacity=".25"/>
<path d="M50.5 8l-1-15h5l-1 15z" fill="#6b4423"/>
<rect x="48" y="-9" width="8" height="2.5" rx="1" fill="#3b4048"/>
<g class="flame">
<path d="M52-22q8 9 3 13h-6q-5-4 3-13z" fill="#f2842e"/>
<path d="M52-16q4 5 1.5 7h-3q-2.5-2 1.5-7z" fill="#ffe08a"/>
</g>
<g transform="scale(-1 1)">
<circle cx="52" cy="-13" r="13" fill="#ffcf6b" opacity=".25"/>
<path d="M50.5 8l-1-15h5l-1 15z" fill="#6b4423"/>
<rect x="48" y="-9" width="8" height="2.5" rx="1" fill="#3b4048"/>
<g class="flame">
<path d="M52-22q8 9 3 13h-6q-5-4 3-13z" fill="#f2842e"/>
<path d="M52-16q4 5 1.5 7h-3q-2.5-2 1.5-7z" fill="#ffe08a"/>
</g>
</g>
<rect x="-37" y="-16" width="74" height="69" fill="#2a1a10"/>
<path d="M-22 53l10-22h24l10 22z" fill="#5a3a1c"/>
<g class="sink">
<rect x="-37" y="-16" width="74" height="69" fill="#b98d4c"/>
<path d="M-37-12h74" fill="none" stroke="#2c6f9e" stroke-width="3" stroke-dasharray="5 2"/>
<path d="M-30-5l3-3 3 3 3-3 3 3M18-5l3-3 3 3 3-3 3 3M-7-5q7-6 14 0-7 5-14 0m7-.3h0" fill="none" stroke="#6f4a1c" stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"/>
</g>
<path d="M-300 53h600V200h-600z" fill="#ecd39a"/>
<path d="M35-16h7l2 69h-9z" fill="#edcb8a"/>
<path d="M38.7-12v8m.5 46v8" fill="none" stroke="#2c6f9e" stroke-width="7" stroke-dasharray="1.6 1.6"/>
<g transform="scale(-1 1)">
<path d="M35-16h7l2 69h-9z" fill="#edcb8a"/>
<path d="M38.7-12v8m.5 46v8" fill="none" stroke="#2c6f9e" stroke-width="7" stroke-dasharray="1.6 1.6"/>
</g>
<path d="M-47-30h94l-4 15h-86z" fill="#f3d79c"/>
<rect x="-48" y="-32" width="96" height="3" rx="1" fill="#d2a85e"/>
<path d="M4-26h32q-4 4-12 4H4z" fill="#2c6f9e"/>
<path d="M4-22h21q-6 4-21 3.5z" fill="#3fa79b"/>
<path d="M8-24h24" fill="none" stroke="#f3d79c" stroke-width="4" stroke-dasharray=".5 3"/>
<g transform="scale(-1 1)">
<path d="M4-26h32q-4 4-12 4H4z" fill="#2c6f9e"/>
<path d="M4-22h21q-6 4-21 3.5z" fill="#3fa79b"/>
<path d="M8-24h24" fill="none" stroke="#f3d79c" stroke-width="4" stroke-dasharray=".5 3"/>
</g>
<circle cx="0" cy="-22.5" r="5" fill="#f2c14e"/>
<circle cx="0" cy="-22.5" r="3.6" fill="#d6402f"/>
</svg>
`;var Mt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -90 240 180"><title>The door of a vault</title>
<path d="M-300 -200h600V200h-600z" fill="#7d8794"/>
<path d="M-160-40h320M-160-8h320M-160 24h320" fill="none" stroke="#626b77" stroke-width="0.8"/>
<path d="M-168 0h340" fill="none" stroke="#626b77" stroke-width="200" stroke-dasharray=".8 36.5"/>
<path d="M-160-37h320M-160-5h320M-160 27h320" fill="none" stroke="#aab3be" stroke-width="1.2" stroke-dasharray="0 6" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-300 53h600V200h-600z" fill="#3b4048"/>
<path d="M-160 55h320" fill="none" stroke="#f2c14e" stroke-width="3" stroke-dasharray="5 5"/>
<path d="M-300-200h600v400h-600z" fill="#0b1030" class="dusk"/>
<circle cx="56" cy="-22" r="4" fill="#2c3036"/>
<circle cx="56" cy="-22" r="2.8" fill="#e8574a"/>
<g class="lit">
<circle cx="56" cy="-22" r="2.8" fill="#6fd79a"/>
</g>
<circle cx="0" cy="12" r="46" fill="#414852"/>
<circle cx="0" cy="12" r="44" fill="none" stroke="#aab3be" stroke-width="1.6" stroke-dasharray="0 11.519" stroke-linecap="round"/>
<circle cx="0" cy="12" r="41" fill="#2b1f0c"/>
<circle cx="0" cy="12" r="30" fill="#4a3510"/>
<path d="M-34 34l1.5-5h9l1.5 5zM-21.5 34l1.5-5h9l1.5 5zM-28 28.5l1.5-5h9l1.5 5z" fill="#f2c14e"/>
<path d="M9 34l1.5-5h9l1.5 5zM21.5 34l1.5-5h9l1.5 5zM15 28.5l1.5-5h9l1.5 5z" fill="#f2c14e"/>
<path d="M-12 46l1.5-5h9l1.5 5zM0.5 46l1.5-5h9l1.5 5zM-6 40.5l1.5-5h9l1.5 5z" fill="#f2c14e"/>
<g class="left">
<circle cx="0" cy="12" r="41" fill="#c3cbd4"/>
<circle cx="0" cy="12" r="39.5" fill="none" stroke="#e6ebf0" stroke-width="1"/>
<circle cx="0" cy="12" r="34" fill="none" stroke="#97a1ad" stroke-width="1"/>
<circle cx="0" cy="12" r="39" fill="none" stroke="#d9ab48" stroke-width="9" stroke-dasharray="4 16.420"/>
<g class="turn">
<circle cx="0" cy="-14" r="12" fill="none"/>
<path d="M-11-14h22M-5.5-23.5l11 19m0-19l-11 19" fill="none" stroke="#6b5120" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M-11-14h22M-5.5-23.5l11 19m0-19l-11 19" fill="none" stroke="#f0cd72" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>
<circle cx="0" cy="-14" r="7.5" fill="none" stroke="#6b5120" stroke-width="2.6"/>
<circle cx="0" cy="-14" r="7.5" fill="none" stroke="#f0cd72" stroke-width="1.6"/>
<circle cx="0" cy="-14" r="2.6" fill="#d9ab48"/>
</g>
</g>
<rect x="-52" y="-8" width="13" height="9" rx="2" fill="#59616c"/>
<rect x="-52" y="24" width="13" height="9" rx="2" fill="#59616c"/>
<rect x="-48" y="-12" width="4" height="49" rx="2" fill="#2c3036"/>
</svg>
`;var wt=new Map(Object.entries({gate:st,chain:it,locker:ft,diary:dt,till:kt,briefcase:lt,booth:rt,chest:nt,lighthouse:at,tomb:pt,clock:ht,vault:Mt,strongroom:ct})),It=[J,K,Z,_,tt,Y,W,I,X,et,U,ot],j=e=>wt.has(e??"");function V(e){return H(wt.get(e)??"")}var Ut=It.flatMap(e=>[...H(e).children]);function b(e){let o=H('<svg viewBox="0 0 48 48"></svg>');return o.append(...$(Ut.find(({id:r})=>r===e))),o}var mt=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 130" preserveAspectRatio="xMidYMid slice"><title>Gran in her workshop, at four o’clock</title>
<path d="M0 0h240v130H0z" fill="#ecd3a2"/>
<path d="M0 78h240v30H0z" fill="#6f8f7a"/>
<path d="M0 93h240" stroke="#62806c" stroke-width="24" stroke-dasharray="1 11"/>
<path d="M0 106h240v24H0z" fill="#a5693c"/>
<path d="M0 78h240M0 106h240" stroke="#6f4220" stroke-width="2"/>
<ellipse cx="128" cy="121" rx="84" ry="10" fill="#b5493c"/>
<ellipse cx="128" cy="121" rx="75" ry="7" fill="none" stroke="#f2c14e" stroke-dasharray="3 2"/>
<g stroke="#33261a" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">
<path d="M14 72V40a22 22 0 0 1 44 0v32z" fill="#bfe3f2"/>
<circle cx="25" cy="38" r="6" fill="#ffd966" stroke="none"/>
<path d="M14.5 62q9-9 20-3t23-3v16h-43z" fill="#6fae5c" stroke="none"/>
<path d="M14 72V40a22 22 0 0 1 44 0v32zM36 18v54M14 47h44" fill="none" stroke="#fffaec" stroke-width="2.4"/>
<path d="M10 72h52v3H10z" fill="#fffaec"/>
<path d="M184 24h48v46h-48z" fill="#c8975c"/>
<path d="M191 37v-4a3 3 0 0 1 6 0v4M205 37v-6a3 3 0 0 1 6 0v2M219 37v-4a3 3 0 0 1 6 0v4" fill="none" stroke="#59616c" stroke-width="1.6"/>
<path d="M189 37h10v8h-10zM217 37h10v8h-10z" fill="#f2c14e"/>
<path d="M203 37h10v8h-10z" fill="#d54"/>
<path d="M194 40v2m14-2v2m14-2v2" stroke-width="1.4"/>
<path d="M194 56v10h3m-3-3h2m12-7v10h3m-3-3h2m12-7v10h3m-3-3h2m-30-7a2.5 2.5 0 1 1 .1 0m14 0a2.5 2.5 0 1 1 .1 0m14 0a2.5 2.5 0 1 1 .1 0" fill="none" stroke="#fff4c4" stroke-width="1.5"/>
<circle cx="94" cy="40" r="14" fill="#a5693c"/>
<circle cx="94" cy="40" r="11" fill="#fffaec"/>
<circle cx="94" cy="40" r="9" fill="none" stroke-width="1.3" stroke-dasharray="0 4.712"/>
<path class="minutes" d="M94 40v-8" stroke-width="1.2"/>
<path d="M94 40l4.8 2.8" stroke-width="1.7"/>
<path d="M133 100V56q0-14 21-14t21 14v44z" fill="#b5493c"/>
<path d="M131 110v8m46-8v8" stroke-width="3"/>
<path d="M128 96h52v15h-52z" fill="#9c3b31"/>
<path d="M149 108v11m10-11v11" stroke="#e9b996" stroke-width="4"/>
<path d="M142 121q1-5 9-3v3zm24 0q-1-5-9-3v3z" fill="#f9a"/>
<path d="M141 90h26l2 19q-15 4-30 0z" fill="#3f5f8a"/>
<path d="M140 93q-3-24 14-25t14 25q-14 4-28 0z" fill="#9b7bb8"/>
<path d="M149 69l5 8 5-8z" fill="#fffaec"/>
<path d="M154 80v12" stroke-width="1.5" stroke-dasharray="0 4"/>
<rect x="124" y="86" width="12" height="25" rx="5" fill="#c85a4b"/>
<rect x="172" y="86" width="12" height="25" rx="5" fill="#c85a4b"/>
<path d="M165 73q8 4 12 12l-5 2q-3-5-8-6" fill="#9b7bb8"/>
<circle cx="176" cy="87" r="2.8" fill="#f6cfae"/>
<g class="toast">
<path d="M143 73l-9 5-4-6-4 3q4 10 8 10l9-4" fill="#9b7bb8"/>
<circle cx="127" cy="72" r="2.8" fill="#f6cfae"/>
<path d="M116 65h9q0 7-4.5 7t-4.5-7z" fill="#fffaec"/>
<path class="steam" d="M119 62q-2-2 0-4t0-4m4 8q-2-2 0-4" fill="none" stroke="#fff"/>
</g>
<circle cx="164" cy="46" r="4.5" fill="#e4e6ea"/>
<circle cx="154" cy="56" r="12" fill="#e4e6ea"/>
<path d="M144.5 58q0-7 9.5-9 9.5 2 9.5 9 0 11-9.5 11t-9.5-11z" fill="#f6cfae"/>
<path d="M145 47l2-17 10 14z" fill="#4aa3c7"/>
<circle cx="147" cy="30" r="2" fill="#f2c14e"/>
<path d="M147.5 63h0m13 0h0" stroke="#f2a08e" stroke-width="3.6"/>
<path d="M153 58a3.3 3.3 0 1 0 0 .1h2a3.3 3.3 0 1 0 0-.2" fill="#fff8"/>
<path d="M148.4 58.5q1.3-1.6 2.6 0m6 0q1.3-1.6 2.6 0M150.5 63.5q3.5 3.5 7 0" fill="none"/>
<path d="M87 104v17m-9 1h18" stroke="#6f4220" stroke-width="3"/>
<path d="M58 92h58l3 13q-5 4-10.7 0-5 4-10.7 0-5 4-10.6 0-5 4-10.7 0-5 4-10.7 0-5 4-10.6 0z" fill="#fffaec"/>
<path d="M27 123V82m0 21h21v20" fill="none" stroke="#6f4220" stroke-width="3"/>
<rect x="28" y="98" width="21" height="4.5" rx="2" fill="#4aa3c7"/>
</g>
<path d="M0 4q30 16 60 0 30 16 60 0 30 16 60 0 30 16 60 0" fill="none" stroke="#6f4220" stroke-width=".6"/>
<path d="M9 8l8 3-7 6zm37 2 8-3-1 9zm40 2h8l-4 8zm43-4 8 3-7 6zm37 2 8-3-1 9zm40 2h8l-4 8z" fill="#d54"/>
<path d="M26 12h8l-4 8zm43-4 8 3-7 6zm37 2 8-3-1 9zm40 2h8l-4 8zm43-4 8 3-7 6zm37 2 8-3-1 9z" fill="#4aa3c7"/>
<path d="M58 24l122 106H70L14 75h48z" fill="#fff4c4" opacity=".16"/>
</svg>
`;var q=[["envelope",t("find-envelope"),t("find-envelope-note")],["pencil",t("find-pencil"),t("find-pencil-note")],["biscuit",t("find-biscuit"),t("find-biscuit-note")],["padlock",t("find-padlock"),t("find-padlock-note")],["flowerpot",t("find-flowerpot"),t("find-flowerpot-note")],["strawberry",t("find-strawberry"),t("find-strawberry-note")],["honey",t("find-honey"),t("find-honey-note")],["bell",t("find-bell"),t("find-bell-note")],["plaster",t("find-plaster"),t("find-plaster-note")],["newspaper",t("find-newspaper"),t("find-newspaper-note")],["loaf",t("find-loaf"),t("find-loaf-note")],["sock",t("find-sock"),t("find-sock-note")],["trophy",t("find-trophy"),t("find-trophy-note")],["spanner",t("find-spanner"),t("find-spanner-note")],["oilcan",t("find-oilcan"),t("find-oilcan-note")],["tie",t("find-tie"),t("find-tie-note")],["apple",t("find-apple"),t("find-apple-note")],["whistle",t("find-whistle"),t("find-whistle-note")],["mitten",t("find-mitten"),t("find-mitten-note")],["flask",t("find-flask"),t("find-flask-note")],["eraser",t("find-eraser"),t("find-eraser-note")],["plane",t("find-plane"),t("find-plane-note")],["report",t("find-report"),t("find-report-note")],["ribbon",t("find-ribbon"),t("find-ribbon-note")],["pen",t("find-pen"),t("find-pen-note")],["valentine",t("find-valentine"),t("find-valentine-note")],["flower",t("find-flower"),t("find-flower-note")],["ink",t("find-ink"),t("find-ink-note")],["lolly",t("find-lolly"),t("find-lolly-note")],["candle",t("find-candle"),t("find-candle-note")],["piggy",t("find-piggy"),t("find-piggy-note")],["apron",t("find-apron"),t("find-apron-note")],["coin",t("find-coin"),t("find-coin-note")],["toffee",t("find-toffee"),t("find-toffee-note")],["cheese",t("find-cheese"),t("find-cheese-note")],["mouse",t("find-mouse"),t("find-mouse-note")],["weight",t("find-weight"),t("find-weight-note")],["umbrella",t("find-umbrella"),t("find-umbrella-note")],["hat",t("find-hat"),t("find-hat-note")],["ticket",t("find-ticket"),t("find-ticket-note")],["sunglasses",t("find-sunglasses"),t("find-sunglasses-note")],["moustache",t("find-moustache"),t("find-moustache-note")],["camera",t("find-camera"),t("find-camera-note")],["passport",t("find-passport"),t("find-passport-note")],["magnifier",t("find-magnifier"),t("find-magnifier-note")],["sandwich",t("find-sandwich"),t("find-sandwich-note")],["medal",t("find-medal"),t("find-medal-note")],["balloon",t("find-balloon"),t("find-balloon-note")],["duck",t("find-duck"),t("find-duck-note")],["coconut",t("find-coconut"),t("find-coconut-note")],["candyfloss",t("find-candyfloss"),t("find-candyfloss-note")],["crystal",t("find-crystal"),t("find-crystal-note")],["teddy",t("find-teddy"),t("find-teddy-note")],["goldfish",t("find-goldfish"),t("find-goldfish-note")],["ghost",t("find-ghost"),t("find-ghost-note")],["ring",t("find-ring"),t("find-ring-note")],["compass",t("find-compass"),t("find-compass-note")],["pineapple",t("find-pineapple"),t("find-pineapple-note")],["knot",t("find-knot"),t("find-knot-note")],["map",t("find-map"),t("find-map-note")],["bottle",t("find-bottle"),t("find-bottle-note")],["shell",t("find-shell"),t("find-shell-note")],["ruby",t("find-ruby"),t("find-ruby-note")],["lifebuoy",t("find-lifebuoy"),t("find-lifebuoy-note")],["boot",t("find-boot"),t("find-boot-note")],["lantern",t("find-lantern"),t("find-lantern-note")],["teapot",t("find-teapot"),t("find-teapot-note")],["rattle",t("find-rattle"),t("find-rattle-note")],["puffin",t("find-puffin"),t("find-puffin-note")],["foghorn",t("find-foghorn"),t("find-foghorn-note")],["telescope",t("find-telescope"),t("find-telescope-note")],["scarab",t("find-scarab"),t("find-scarab-note")],["trowel",t("find-trowel"),t("find-trowel-note")],["torch",t("find-torch"),t("find-torch-note")],["jar",t("find-jar"),t("find-jar-note")],["cat",t("find-cat"),t("find-cat-note")],["snake",t("find-snake"),t("find-snake-note")],["scroll",t("find-scroll"),t("find-scroll-note")],["hourglass",t("find-hourglass"),t("find-hourglass-note")],["cog",t("find-cog"),t("find-cog-note")],["watch",t("find-watch"),t("find-watch-note")],["broom",t("find-broom"),t("find-broom-note")],["spring",t("find-spring"),t("find-spring-note")],["abacus",t("find-abacus"),t("find-abacus-note")],["alarm",t("find-alarm"),t("find-alarm-note")],["cuckoo",t("find-cuckoo"),t("find-cuckoo-note")],["blueprint",t("find-blueprint"),t("find-blueprint-note")],["helmet",t("find-helmet"),t("find-helmet-note")],["ingot",t("find-ingot"),t("find-ingot-note")],["stethoscope",t("find-stethoscope"),t("find-stethoscope-note")],["photograph",t("find-photograph"),t("find-photograph-note")],["teacup",t("find-teacup"),t("find-teacup-note")],["partyhat",t("find-partyhat"),t("find-partyhat-note")],["slippers",t("find-slippers"),t("find-slippers-note")],["cake",t("find-cake"),t("find-cake-note")],["key",t("find-key"),t("find-key-note")]];var Jt=[["teacup",58],["cake",75],["teapot",94]];function Xt(e,o){let{number:r,name:i,isFinale:n,next:h}=e,a=n?t("closing-the-end"):t("closing-chapter",{number:r,name:i}),d=N(a,...n?te(e):Zt(e)),s=()=>{d.close(),o()},f=h?t("closing-on-to",{next:h}):t("closing-another-lock");d.classList.add("closing"),d.append(l("div",{class:"closing-foot"},L({class:"pill main"},s,f)))}function Zt(e){let o=l("q",{},t("closing-last-words",{chapter:e.number})),r=l("p",{class:"letter","aria-live":"polite"},o),i=(d,...s)=>{let f=d.ariaPressed==="true";for(let B of n.querySelectorAll("button"))z(B,{"aria-pressed":`${B===d&&!f}`});Q(r,...f?[o]:s)},n=gt(e,([d,s,f])=>{let B=L({"aria-label":s,"aria-pressed":"false"},()=>i(B,l("b",{},s),l("q",{},f)),b(d));return B}),h=j(e.look)&&V(e.look);h&&z(h,{viewBox:"-90 -46 180 105",preserveAspectRatio:"xMidYMid slice"});let a=l("div",{class:"scene"},h);return[l("div",{class:"tableau opened"},a,n),r,ut(e)]}function te(e){let o=H(mt);z(o,{role:"img","aria-hidden":!1,"aria-label":t("closing-workshop")});for(let[d,s]of Jt){let f=b(d);z(f,{x:s,y:74,width:20,height:20}),o.append(f)}let{found:r,record:i}=e,n=[t("closing-welcome"),t("closing-counted",{missed:r.length-i.opened,all:r.length}),t("closing-farewell")],[h,a]=i.longest??[];return[l("div",{class:"workshop"},o),l("div",{class:"letter"},...n.map(d=>l("q",{},d))),l("h3",{},t("closing-your-record")),ut(e),...h&&a?[l("p",{class:"note"},t("closing-time",{all:i.time,name:a,time:h}))]:[],gt(e,([d,s])=>l("span",{title:s},b(d)))]}function gt({first:e,found:o},r){let i=q.slice(e,e+o.length).map((n,h)=>{let a=()=>l("span",{class:"missing"},b(n[0])),d=l("div",{},o[h]?r(n):a());return d.style.setProperty("--turn",`${h/o.length}`),d});return l("div",{class:"cabinet"},...i)}function ut({found:e,record:{opened:o,stars:r,flawless:i,points:n}}){return l("dl",{class:"record"},C(t("closing-opened"),`${o}/${e.length}`),C(t("closing-stars"),`${r}/${3*e.length}`),C(t("closing-flawless"),`${i}`),C(t("closing-points"),D(n)))}var T,E,yt;function ee(e){let[o,r]=[A("bay"),j(e.look)?e.look:null];r!==o.getAttribute("data-look")&&(T?.remove(),T=r?l("div",{class:"scene"},V(r)):void 0,T&&A("lock").prepend(T),z(o,{"data-look":r})),o.classList.toggle("alarmed",!!e.vault&&e.ending?.isOpened===!1);let i=e.ending?e.lock.id:void 0;i!==yt&&(yt=i,E?.remove(),E=i?oe(e):void 0,E&&o.append(E))}function oe({find:e,number:o,vault:r,ending:i}){if(r&&i?.isOpened){let a=O(r.triesLeft+1).map(()=>b("ingot"));return l("div",{class:"prize"},l("div",{class:"bars"},...a))}let n=q[e??-1];if(n){let[a,d,s]=n,f=l("figcaption",{},l("b",{},d)," ",l("q",{},s));return l("figure",{class:"prize"},l("div",{},b(a)),f)}if(!o||!i?.isOpened)return;let h=l("p",{class:"medal"},l("small",{},t("padlock-number")),`${o}`);return l("div",{class:"prize","aria-hidden":"true"},l("div",{},h))}function re(e,o,r,i){let n=j(e)&&V(e);n&&n.setAttribute("viewBox","-50 -39 100 100");let h=r&&q[i??-1],a=[...o].map(d=>l("i",{},d));return l("span",{class:r?"miniature opened":"miniature","data-look":n&&e,"aria-hidden":"true"},n&&l("span",{class:"scene"},n),h?b(h[0]):l("span",{class:"small-case"},...a))}function le({chapters:e}){let o=q.values();return e.map(({name:r,locks:i})=>{let n=i.flatMap(({state:s})=>{let f=o.next().value;return f?[{found:f,isFound:s==="opened"||s==="shown"}]:[]}),h=n.map(({found:[s],isFound:f})=>l("span",{class:!f&&"missing"},b(s))),a=n.filter(({isFound:s})=>s).map(({found:[,s,f]})=>l("li",{},l("b",{},s)," ",l("q",{},f))),d=l("small",{},t("map-some-of",{some:a.length,all:n.length}));return l("section",{class:"shelf"},l("h3",{},r," ",d),l("div",{},...h),a.length>0&&l("ul",{},...a))})}function c(e,o,r){let i=r.after??0;return e.map((n,h)=>({...r,pitch:n,after:i+o*h}))}var x=(e,o=0)=>({pitch:e,slideTo:e/3,length:.12,after:o,wave:"square",volume:.08}),S=(e,o,r)=>({pitch:e,slideTo:o,length:r,after:.1,wave:"sawtooth",volume:.035}),P={length:.03,wave:"square",volume:.04},v=(e,o=.7)=>({after:e,length:o,wave:"sine"}),ie={gate:{click:[1900,"square"],opening:[x(240),S(420,640,.4),...c([2637,3136,2637,3520],.09,v(.5,.1))]},chain:{click:[2600,"square"],opening:[...c([2400,1900,2600,1700,2200,1500],.045,P),...c([2093,2093],.16,v(.4))]},locker:{click:[1300,"square"],opening:[x(330),x(180,.12),...c(Array(8).fill(1245),.055,v(.35,.2))]},diary:{click:[3e3,"sine"],opening:c([1047,1319,1568,2093,1976,2637],.13,v(.05))},till:{click:[900,"square"],opening:[x(300),x(200,.09),...c([2349,2960],.02,v(.2,1.1))]},briefcase:{click:[2300,"triangle"],opening:[...c([1500,1400],.11,P),...c([220,262,311,440],.15,{after:.3,length:.4})]},booth:{click:[1100,"sine"],opening:c([523,659,784,1047,784,1047],.1,{length:.22,wave:"square",volume:.04})},chest:{click:[600,"square"],opening:[x(150),S(110,190,.55),...c([2794,3520,3136,4186],.07,v(.6,.3))]},lighthouse:{click:[1500,"triangle"],opening:[x(260),...c([147,110],.55,{after:.15,length:.9,wave:"sawtooth",volume:.07})]},tomb:{click:[380,"sawtooth"],opening:[S(75,45,1),x(110,.8),...c([587,622,740,880],.17,{after:.5,length:.7})]},clock:{click:[3400,"square"],opening:[...c([1800,1400,1800],.1,P),...c([784,622],.22,v(.35,.3)),...c([784,622],.22,v(.95,.3))]},strongroom:{click:[520,"triangle"],opening:[...[0,.14,.28,.42].map(e=>x(190-120*e,e)),S(60,110,1),...c([392,523,659,784,1047,1319],.09,v(.8,1.5))]},vault:{click:[750,"triangle"],opening:[x(170),x(150,.16),x(130,.32),...c([262,392,523,659,784],.08,{after:.55,length:1.4})]}};function ne(e){let o=Object.entries(ie).find(([h])=>h===e)?.[1];if(!o)return;let[r,i]=o.click,n=i==="square"||i==="sawtooth"?.025:.06;return{click:{tones:[{pitch:r,slideTo:r/2.7,length:.025,wave:i,volume:n}]},spring:{tones:o.opening,buzz:[60]}}}export{ne as cuesOf,ee as dress,re as miniature,Xt as openClosing,le as shelf};